// Resamples planes to a grid of any cell size.
#pragma once

#include "planes.h"

enum {
  // A row's weights are whole numbers that add up to this, so that a blend of bytes fits 16 bits.
  row_weight_total = 256,
  // A cell's samples along a row are weighted this many at a time.
  tap_group = 4,
  // Rows are blended this many at a time. They then share their columns' weights, and none is read just after
  // it
  // was written, which stalls.
  row_batch = 8,
  // A flight's frames are in no cache, so rows are asked for this far ahead.
  prefetched_rows = 12,
};

typedef float Floats16 VECTOR(16);

// One row of a plane under a cell. A weight of 0 ends the cell's list.
typedef struct {
  int32_t y, weight;
} RowTap;

// The first sample under a triangle of `radius` about `middle`.
INLINE ptrdiff_t first_tap(float middle, float radius) {
  return (ptrdiff_t)__builtin_floorf(middle - radius + 0.5f);
}

// Lists the rows under a triangle, and gives the end of the list. Edge rows repeat.
INLINE RowTap *list_rows(float middle, float radius, ptrdiff_t height, RowTap *taps) {
  const ptrdiff_t first = first_tap(middle, radius), end = first + (ptrdiff_t)__builtin_ceilf(2 * radius);
  float total = 0, reached = 0;
  for (ptrdiff_t y = first; y < end; y++) total += MAX(radius - ABS((float)y + 0.5f - middle), 0.f);
  const float unit = row_weight_total / total;
  int32_t given = 0;
  for (ptrdiff_t y = first; y < end; y++) {
    // The running sum is rounded, so that rounding errors do not add up.
    reached += MAX(radius - ABS((float)y + 0.5f - middle), 0.f);
    *taps =
        (RowTap){(int32_t)MIN(MAX(y, (ptrdiff_t)0), height - 1), (int32_t)(reached * unit + 0.5f) - given};
    given += taps->weight;
    taps += taps->weight > 0;
  }
  taps->weight = 0;
  return taps + 1;
}

// The weighted sum of the listed rows, for `count` columns from `left` on. Edge samples repeat.
INLINE const RowTap *blend_rows(const KernelPlane *plane, const RowTap *taps, ptrdiff_t left, ptrdiff_t count,
                                float *restrict row) {
  const ptrdiff_t start = MIN(MAX(left, (ptrdiff_t)0), plane->width - 1);
  const ptrdiff_t end = MAX(MIN(left + count, plane->width), start + 1);
  float *inside = row + MIN(MAX(start - left, (ptrdiff_t)0), count - 1);
  const RowTap *tap = taps;
  for (ptrdiff_t x = start; x < end; x += 32) {
    // A plane has slack for 16 more samples, and no more.
    const ptrdiff_t step = x + 16 < end ? 16 : 0;
    Words16 first = 0, second = 0;
    for (tap = taps; tap->weight; tap++) {
      const uint8_t *samples = plane->base + tap->y * plane->stride + x;
      __builtin_prefetch(samples + prefetched_rows * plane->stride);
      first += (Words16)widen16(samples) * (uint16_t)tap->weight;
      second += (Words16)widen16(samples + step) * (uint16_t)tap->weight;
    }
    STORE(inside + (x - start), CONVERT(first, Floats16));
    STORE(inside + (x - start) + step, CONVERT(second, Floats16));
  }
  for (float *sample = row; sample < inside; sample++) *sample = *inside;
  for (float *sample = inside + (end - start); sample < row + count; sample++) *sample = sample[-1];
  return tap + 1;
}

INLINE Floats pair_sums(Floats first, Floats second) {
  Floats evens = __builtin_shufflevector(first, second, 0, 2, 8, 10, 4, 6, 12, 14);
#ifdef HAS_AVX2
  // This keeps the compiler from using the horizontal add, which is slower than two shuffles.
  __asm__("" : "+x"(evens));
#endif
  return evens + __builtin_shufflevector(first, second, 1, 3, 9, 11, 5, 7, 13, 15);
}

// Each vector holds four terms of a cell, and four of the cell that is four further on. This adds up each
// cell's.
INLINE Floats cell_sums(const Floats terms[tap_group]) {
  return pair_sums(pair_sums(terms[0], terms[1]), pair_sums(terms[2], terms[3]));
}

// The weights of eight cells for each group of taps, then what makes their sums a mean.
INLINE void weigh_columns(KernelGrid grid, float radius, ptrdiff_t groups, ptrdiff_t x, ptrdiff_t left,
                          int32_t *restrict starts, float *restrict weights) {
  float offsets[kernel_lanes];
  for (ptrdiff_t lane = 0; lane < kernel_lanes; lane++) {
    const float middle = grid.origin.x + grid.cell.x * ((float)MIN(x + lane, grid.columns - 1) + 0.5f);
    const ptrdiff_t first = MAX(first_tap(middle, radius), left);
    starts[lane] = (int32_t)(first - left);
    offsets[lane] = (float)first + 0.5f - middle;
  }
  Floats totals[tap_group] = {0};
  for (ptrdiff_t group = 0; group < groups; group++) {
    const KernelColour steps = (KernelColour){0, 1, 2, 3} + (float)(group * tap_group);
    for (ptrdiff_t lane = 0; lane < tap_group; lane++, weights += kernel_lanes) {
      Floats own = MAX(radius - ABS(joined(steps + offsets[lane], steps + offsets[lane + 4])), (Floats)0);
      STORE(weights, own);
      totals[lane] += own;
    }
  }
  STORE(weights, 1 / (cell_sums(totals) * (float)row_weight_total));
}

// Blends eight cells' columns in each of `count` rows, which lie `rowFloats` apart.
INLINE void blend_columns(const float *restrict rows, ptrdiff_t rowFloats, ptrdiff_t count,
                          const int32_t *restrict starts, const float *restrict weights, ptrdiff_t groups,
                          ptrdiff_t columns, float *restrict output) {
  for (const float *row = rows; row < rows + count * rowFloats; row += rowFloats, output += columns) {
    Floats sums[tap_group];
    const float *own = weights;
    for (ptrdiff_t group = 0; group < groups; group++) {
      const float *samples = row + group * tap_group;
      for (ptrdiff_t lane = 0; lane < tap_group; lane++, own += kernel_lanes) {
        Floats terms = LOAD(Floats, own) * joined(LOAD(KernelColour, samples + starts[lane]),
                                                  LOAD(KernelColour, samples + starts[lane + 4]));
        sums[lane] = group ? sums[lane] + terms : terms;
      }
    }
    STORE(output, cell_sums(sums) * LOAD(Floats, own));
  }
}

static void resample_planes(const KernelPlane *planes, ptrdiff_t planeCount, KernelGrid grid,
                            float *restrict scratch, float *restrict output) {
  const KernelPoint radius = MAX(grid.cell, (KernelPoint)1);
  const ptrdiff_t groups = MAX((ptrdiff_t)__builtin_ceilf(2 * radius.x / tap_group), (ptrdiff_t)1);
  const ptrdiff_t left = first_tap(grid.origin.x + grid.cell.x / 2, radius.x);
  int32_t *starts = (int32_t *)scratch;
  float *weights = scratch + grid.columns + kernel_lanes, *next = weights;
  for (ptrdiff_t x = 0; x < grid.columns;
       x += kernel_lanes, next += (groups * tap_group + 1) * kernel_lanes) {
    weigh_columns(grid, radius.x, groups, x, left, starts + x, next);
  }
  RowTap *taps = (RowTap *)next, *end = taps;
  for (ptrdiff_t y = 0; y < grid.rows; y++) {
    end = list_rows(grid.origin.y + grid.cell.y * ((float)y + 0.5f), radius.y, planes->height, end);
  }
  float *rows = (float *)end;
  const ptrdiff_t count = starts[grid.columns - 1] + groups * tap_group, rowFloats = count + 16;
  const ptrdiff_t last = (grid.columns - 1) / kernel_lanes;
  for (const KernelPlane *plane = planes; plane < planes + planeCount; plane++) {
    const RowTap *own = taps;
    for (ptrdiff_t y = 0; y < grid.rows; y += row_batch) {
      const ptrdiff_t rowCount = MIN(grid.rows - y, (ptrdiff_t)row_batch);
      for (ptrdiff_t row = 0; row < rowCount; row++) {
        own = blend_rows(plane, own, left, count, rows + row * rowFloats);
      }
      // A row's last eight cells may spill into the next row, so they go first.
      for (ptrdiff_t block = last; block >= 0; block--) {
        const ptrdiff_t x = block * kernel_lanes;
        const float *blockWeights = weights + x * (groups * tap_group + 1);
        // Nearly every grid needs one group, and a constant count unrolls the loop.
        if (groups == 1) {
          blend_columns(rows, rowFloats, rowCount, starts + x, blockWeights, 1, grid.columns, output + x);
        } else {
          blend_columns(rows, rowFloats, rowCount, starts + x, blockWeights, groups, grid.columns,
                        output + x);
        }
      }
      output += rowCount * grid.columns;
    }
  }
}
