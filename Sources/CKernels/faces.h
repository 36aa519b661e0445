// Compares two elements' content, each a square grid of colours.
#pragma once

#include "lanes.h"

enum { face_side = kernel_face_side };

// Two cells, with grey at zero chroma and chroma counting double, less a mean.
INLINE Floats two_cells(const KernelPackedColour *cells, KernelColour mean) {
  const Floats weights = {1, 2, 2, 0, 1, 2, 2, 0}, greys = {0, 256, 256, 0, 0, 256, 256, 0};
  return CONVERT(LOAD(Bytes8, cells), Floats) * weights - greys - mean.xyzwxyzw;
}

// Where the cells of a row or column fall among the other face's: between `first` and the next.
typedef struct {
  int32_t first[face_side];
  float share[face_side];
  // The squares of the distances from the two faces' middles. Infinite outside the other's cells.
  float own_square[face_side], other_square[face_side];
} Placing;

INLINE Placing placing_of(float zoom, float shift) {
  Placing placing;
  for (int32_t cell = 0; cell < face_side; cell++) {
    const float own = ((float)cell + 0.5f) * (2.0f / face_side) - 1, other = own * zoom + shift;
    const float place = (other + 1) * (face_side / 2.0f) - 0.5f, last = face_side - 1;
    const bool is_inside = place > -0.01f && place < last + 0.01f;
    placing.first[cell] = is_inside ? (int32_t)MIN(place, last - 0.5f) : 0;
    placing.share[cell] = place - (float)placing.first[cell];
    placing.own_square[cell] = own * own;
    placing.other_square[cell] = is_inside ? other * other : __builtin_inff();
  }
  return placing;
}

INLINE float colour_sum(KernelColour colour) { return colour.x + colour.y + colour.z; }

// Pairs have one face's colour in the low lanes, and the other's in the high ones.
INLINE KernelColour products_of(Floats squares, KernelColour crossed) {
  return (KernelColour){colour_sum(crossed), colour_sum(squares.lo), colour_sum(squares.hi), 0};
}

static KernelFaceSums compare_faces(const KernelPackedColour *own, const KernelPackedColour *other,
                                    const KernelFaceFit *source, bool has_stripes) {
  const KernelFaceFit fit = *source;
  const Placing across = placing_of(fit.zoom.x, fit.shift.x), down = placing_of(fit.zoom.y, fit.shift.y);
  // The sums of the rows, then of the columns. The spare lane counts the cells.
  Floats stripes[2 * face_side] = {0}, squares = 0, total = 0;
  const Floats counters = {0, 0, 0, 1, 0, 0, 0, 1};
  KernelColour crossed = 0;
  for (ptrdiff_t row = 0; row < face_side; row++) {
    const float own_room = fit.ownRadius * fit.ownRadius - down.own_square[row];
    const float other_room = fit.otherRadius * fit.otherRadius - down.other_square[row];
    if (!(own_room > 0 && other_room > 0)) continue;
    KernelColour owns[face_side], others[face_side];
    const KernelPackedColour *upper = other + down.first[row] * face_side;
    for (ptrdiff_t column = 0; column < face_side; column += 2) {
      const Floats above = two_cells(upper + column, fit.otherMean);
      const Floats below = two_cells(upper + face_side + column, fit.otherMean);
      STORE(others + column, above + (below - above) * down.share[row]);
      STORE(owns + column, two_cells(own + row * face_side + column, fit.ownMean) + counters);
    }
    Floats row_sum = 0, row_squares = 0;
    KernelColour row_crossed = 0;
    for (ptrdiff_t column = 0; column < face_side; column++) {
      if (!(across.own_square[column] < own_room && across.other_square[column] < other_room)) continue;
      const KernelColour *left = others + across.first[column];
      const KernelColour mixed = left[0] + (left[1] - left[0]) * across.share[column];
      const Floats pair = __builtin_shufflevector(owns[column], mixed, 0, 1, 2, 3, 4, 5, 6, 7);
      row_sum += pair;
      row_squares += pair * pair;
      row_crossed += owns[column] * mixed;
      stripes[face_side + column] += pair;
    }
    stripes[row] = row_sum;
    total += row_sum;
    squares += row_squares;
    crossed += row_crossed;
  }
  KernelFaceSums sums = {
      .ownSum = total.lo, .otherSum = total.hi, .products = products_of(squares, crossed), .count = total.w};
  sums.ownSum.w = 0;
  squares = 0;
  crossed = 0;
  const Floats mean = total / MAX(total.w, 1.0f);
  for (ptrdiff_t stripe = 0; has_stripes && stripe < 2 * face_side; stripe++) {
    const float count = stripes[stripe].w;
    const Floats pair = stripes[stripe] * (1 / MAX(count, 1.0f)) - mean;
    squares += count * pair * pair;
    crossed += count * pair.lo * pair.hi;
  }
  sums.stripeProducts = products_of(squares, crossed);
  return sums;
}
