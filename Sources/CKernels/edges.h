// Finds the points on colour edges, and picks among them.
#pragma once

#include "lanes.h"

typedef struct {
  Floats x, y, normal_x, normal_y;
} Edges;

INLINE Edges load_edges(const KernelEdges *list, ptrdiff_t index) {
  return (Edges){LOAD(Floats, list->x + index), LOAD(Floats, list->y + index),
                 LOAD(Floats, list->normalX + index), LOAD(Floats, list->normalY + index)};
}

INLINE void append_edges(KernelEdges *list, Edges edges, unsigned bits) {
  Ints order = packing_order(bits);
  store_packed(list->x + list->count, edges.x, order);
  store_packed(list->y + list->count, edges.y, order);
  store_packed(list->normalX + list->count, edges.normal_x, order);
  store_packed(list->normalY + list->count, edges.normal_y, order);
  list->count += __builtin_popcount(bits);
}

// Gradient sizes, summed over the planes, for a row of cells and the pixel rows on either side of it.
enum { gradient_rows = kernel_cell_px + 2 };
typedef struct {
  int16_t *across[gradient_rows], *down[gradient_rows];
} Gradients;

INLINE void add_sobel(KernelPlane plane, ptrdiff_t x, ptrdiff_t y, Shorts16 *across, Shorts16 *down) {
  const uint8_t *middle = plane.base + y * plane.stride + x;
  const uint8_t *upper = middle - plane.stride, *lower = middle + plane.stride;
  Shorts16 falling = widen16(lower + 1) - widen16(upper - 1),
           rising = widen16(upper + 1) - widen16(lower - 1);
  *across += ABS(falling + rising + 2 * (widen16(middle + 1) - widen16(middle - 1)));
  *down += ABS(falling - rising + 2 * (widen16(lower) - widen16(upper)));
}

INLINE void sobel_row(KernelPicture picture, ptrdiff_t left, ptrdiff_t y, ptrdiff_t count,
                      int16_t *across_row, int16_t *down_row) {
  for (ptrdiff_t x = 0; x < count; x += 16) {
    Shorts16 across = 0, down = 0;
    add_sobel(picture.luma, left + x, y, &across, &down);
    add_sobel(picture.cb, left + x, y, &across, &down);
    add_sobel(picture.cr, left + x, y, &across, &down);
    STORE(across_row + x, across);
    STORE(down_row + x, down);
  }
}

// A bit for each of 16 gradients that peaks along the axis on which it is larger.
INLINE unsigned peak_bits(const Gradients *rows, ptrdiff_t row, ptrdiff_t column, int16_t least) {
  const int16_t *line = rows->across[row] + column;
  Shorts16 across = LOAD(Shorts16, line), down = LOAD(Shorts16, rows->down[row] + column);
  Shorts16 bar_across = MAX(MAX(LOAD(Shorts16, line - 1), LOAD(Shorts16, line + 1) - 1), down);
  Shorts16 bar_down = MAX(LOAD(Shorts16, rows->down[row - 1] + column),
                          MAX(LOAD(Shorts16, rows->down[row + 1] + column), across) - 1);
  return short_lane_bits(((across > bar_across) | (down > bar_down)) & (MAX(across, down) >= least));
}

// Adds to the structure tensor. Scharr's weights keep the angle truer than Sobel's.
INLINE void add_scharr(KernelPlane plane, ptrdiff_t x, ptrdiff_t y, Ints *xx_less_yy, Ints *xy) {
  const uint8_t *middle = plane.base + y * plane.stride + x;
  const uint8_t *upper = middle - plane.stride, *lower = middle + plane.stride;
  Shorts8 falling = widen8(lower + 1) - widen8(upper - 1), rising = widen8(upper + 1) - widen8(lower - 1);
  Ints across = CONVERT(3 * (falling + rising) + 10 * (widen8(middle + 1) - widen8(middle - 1)), Ints);
  Ints down = CONVERT(3 * (falling - rising) + 10 * (widen8(lower) - widen8(upper)), Ints);
  *xx_less_yy += (across + down) * (across - down);
  *xy += across * down;
}

// Takes eight pixels for edge points: each is placed by a parabola, and faces along the tensor's main axis.
INLINE Edges measure_edges(const KernelPicture *picture, ptrdiff_t x, ptrdiff_t y, const Gradients *rows,
                           ptrdiff_t row, ptrdiff_t column) {
  Ints xx_less_yy = 0, xy = 0;
  add_scharr(picture->luma, x, y, &xx_less_yy, &xy);
  add_scharr(picture->cb, x, y, &xx_less_yy, &xy);
  add_scharr(picture->cr, x, y, &xx_less_yy, &xy);
  Floats half = CONVERT(xx_less_yy, Floats) * 0.5f, cross = CONVERT(xy, Floats);
  Floats major = ABS(half) + SQRT(half * half + cross * cross) + 1;
  Floats scale = 1 / SQRT(major * major + cross * cross);

  const int16_t *line = rows->across[row] + column;
  Shorts8 across = LOAD(Shorts8, line), down = LOAD(Shorts8, rows->down[row] + column);
  Shorts8 is_across = across > down;
  Shorts8 before = is_across ? LOAD(Shorts8, line - 1) : LOAD(Shorts8, rows->down[row - 1] + column);
  Shorts8 after = is_across ? LOAD(Shorts8, line + 1) : LOAD(Shorts8, rows->down[row + 1] + column);
  Floats offset =
      0.5f * CONVERT(after - before, Floats) / CONVERT(2 * MAX(across, down) - before - after, Floats);
  Ints moves_x = CONVERT(is_across, Ints);
  return (Edges){CONVERT(lane_numbers + (int32_t)x, Floats) + 0.5f + masked(offset, moves_x),
                 (float)y + 0.5f + masked(offset, ~moves_x), (half >= 0 ? major : cross) * scale,
                 (half >= 0 ? cross : major) * scale};
}

INLINE ptrdiff_t cell_count(ptrdiff_t length_px) { return (length_px + kernel_cell_px - 1) / kernel_cell_px; }

static bool find_edges(const KernelPicture *source, const KernelCells *cells, int16_t least,
                       int16_t *gradients, ptrdiff_t capacity, KernelEdges *edges) {
  const KernelPicture picture = *source;
  const ptrdiff_t left = cells->left, width = cells->width, bottom = cells->top + cells->height;
  const ptrdiff_t row_length = (width + 47) / 16 * 16, columns = cell_count(width);
  KernelEdges found = *edges;
  found.count = 0;
  int32_t *starts = cells->starts;
  for (ptrdiff_t top = cells->top; top < bottom; top += kernel_cell_px, starts += columns + 1) {
    const ptrdiff_t height = MIN(bottom - top, (ptrdiff_t)kernel_cell_px);
    if (found.count + height * width > capacity) return false;
    // The rows take turns in the buffer, so the last two of one row of cells are the first two of the next.
    Gradients rows;
    for (ptrdiff_t row = 0; row < height + 2; row++) {
      rows.across[row] = gradients + (top + row) % gradient_rows * 2 * row_length;
      rows.down[row] = rows.across[row] + row_length;
      if (row >= 2 || top == cells->top) {
        sobel_row(picture, left - 1, top + row - 1, width + 2, rows.across[row], rows.down[row]);
      }
    }
    for (ptrdiff_t x = 0; x < width; x += 2 * kernel_cell_px) {
      // Two cells, with a byte for each row.
      uint64_t peaks[2] = {0, 0};
      const unsigned inside = (1u << MIN(width - x, (ptrdiff_t)16)) - 1;
      for (ptrdiff_t row = 0; row < height; row++) {
        uint64_t bits = peak_bits(&rows, row + 1, x + 1, least) & inside;
        peaks[0] |= (bits & 255) << 8 * row;
        peaks[1] |= (bits >> 8) << 8 * row;
      }
      for (ptrdiff_t side = 0; side < 2; side++) {
        const ptrdiff_t column = x + side * kernel_cell_px;
        starts[column / kernel_cell_px] = (int32_t)found.count;
        for (uint64_t rest = peaks[side]; rest;) {
          const ptrdiff_t row = __builtin_ctzll(rest) / 8;
          append_edges(&found, measure_edges(&picture, left + column, top + row, &rows, row + 1, column + 1),
                       rest >> 8 * row & 255);
          rest &= ~(255ull << 8 * row);
        }
      }
    }
    starts[columns] = (int32_t)found.count;
  }
  *edges = found;
  return true;
}

// How many cells of a row or column of `count` end at or before a place.
INLINE ptrdiff_t cells_before(float place_px, ptrdiff_t count) {
  return (ptrdiff_t)MIN(MAX(place_px / (float)kernel_cell_px, 0.0f), (float)count);
}

static void gather_facing(const KernelEdges *edges, const KernelCells *cells, KernelFacing facing,
                          KernelEdges *gathered) {
  const KernelEdges all = *edges;
  KernelEdges kept = *gathered;
  kept.count = 0;
  const ptrdiff_t columns = cell_count(cells->width), rows = cell_count(cells->height);
  const KernelPoint centre = facing.centre - (KernelPoint){(float)cells->left, (float)cells->top};
  const KernelPoint low = centre - facing.farthestPx, high = centre + facing.farthestPx + kernel_cell_px;
  const ptrdiff_t first_column = cells_before(low.x, columns), end_column = cells_before(high.x, columns);
  for (ptrdiff_t row = cells_before(low.y, rows), end_row = cells_before(high.y, rows); row < end_row;
       row++) {
    const int32_t *starts = cells->starts + row * (columns + 1);
    for (ptrdiff_t index = starts[first_column], end = starts[end_column]; index < end;
         index += kernel_lanes) {
      Edges some = load_edges(&all, index);
      Floats x = some.x - facing.centre.x, y = some.y - facing.centre.y;
      Floats distance = SQRT(x * x + y * y), miss = ABS(x * some.normal_y - y * some.normal_x);
      append_edges(
          &kept, some,
          lane_bits(first_lanes(end - index) & (distance > facing.nearestPx) &
                    (distance < facing.farthestPx) & (miss < facing.slackPx + facing.sine * distance)));
    }
  }
  *gathered = kept;
}

static void keep_slanted(const KernelEdges *edges, float sine, KernelEdges *slanted) {
  const KernelEdges all = *edges;
  KernelEdges kept = *slanted;
  kept.count = 0;
  for (ptrdiff_t index = 0; index < all.count; index += kernel_lanes) {
    Edges some = load_edges(&all, index);
    append_edges(&kept, some,
                 lane_bits(first_lanes(all.count - index) & (ABS(some.normal_x) > sine) &
                           (ABS(some.normal_y) > sine)));
  }
  *slanted = kept;
}
