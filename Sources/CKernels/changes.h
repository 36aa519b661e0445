// Compares some lines of a plane with what they held before, tile by tile.
#pragma once

#include "planes.h"

// Sixteen samples, with zero in place of those past the row's end.
INLINE Bytes16 samples_at(const KernelPlane *plane, ptrdiff_t x, ptrdiff_t y) {
  const Bytes16 numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return LOAD(Bytes16, plane->base + y * plane->stride + x) &
         (Bytes16)(numbers < (uint8_t)MIN(plane->width - x, (ptrdiff_t)16));
}

// Whether 64 columns of a tile's lines are all within `noise` of the latest, as nearly all are.
INLINE bool are_quiet(const uint8_t *row, ptrdiff_t row_step, const uint8_t *line, ptrdiff_t line_step,
                      ptrdiff_t count, uint8_t noise) {
  Bytes32 largest = 0;
  for (; count > 0; count--, row += row_step, line += line_step) {
    for (ptrdiff_t x = 0; x < 64; x += 32) {
      const Bytes32 new = LOAD(Bytes32, row + x), old = LOAD(Bytes32, line + x);
      largest = MAX(largest, MAX(new, old) - MIN(new, old));
    }
  }
  return !__builtin_reduce_or(__builtin_elementwise_sub_sat(largest, (Bytes32)noise));
}

static void add_excess(KernelPlane plane, const KernelTiles *source, uint8_t noise, int32_t *excess) {
  const KernelTiles tiles = *source;
  const int width_shift = __builtin_ctzll((uint64_t)tiles.width);
  for (ptrdiff_t top = 0; top < plane.height; top += tiles.height, excess += tiles.columns) {
    const ptrdiff_t bottom = MIN(top + tiles.height, plane.height);
    const ptrdiff_t line_count = (bottom - top + tiles.lineStep - 1) / tiles.lineStep;
    const uint8_t *first_line = tiles.latest + top / tiles.lineStep * tiles.lineBytes;
    for (ptrdiff_t y = top; y < bottom; y += tiles.lineStep) prefetch_row(&plane, y + tiles.height);
    for (ptrdiff_t x = 0; x < plane.width; x += 16) {
      if (x % 64 == 0 && x + 64 <= plane.width &&
          are_quiet(row_of(&plane, top) + x, tiles.lineStep * plane.stride, first_line + x, tiles.lineBytes,
                    line_count, noise)) {
        x += 48;
        continue;
      }
      Words16 sums = 0;
      const uint8_t *line = first_line + x;
      for (ptrdiff_t y = top; y < bottom; y += tiles.lineStep, line += tiles.lineBytes) {
        Bytes16 new = samples_at(&plane, x, y), old = LOAD(Bytes16, line);
        sums +=
            CONVERT(__builtin_elementwise_sub_sat(MAX(new, old) - MIN(new, old), (Bytes16)noise), Words16);
      }
      if (!__builtin_reduce_or(sums)) continue;
      // The narrowest tiles are eight samples wide.
      excess[x >> width_shift] += __builtin_reduce_add(sums.lo);
      if (x + 8 < plane.width) excess[(x + 8) >> width_shift] += __builtin_reduce_add(sums.hi);
    }
  }
}

static void take_tile(KernelPlane plane, const KernelTiles *source, ptrdiff_t column, ptrdiff_t row) {
  const KernelTiles tiles = *source;
  const ptrdiff_t left = column * tiles.width, right = MIN(left + tiles.width, plane.width);
  const ptrdiff_t top = row * tiles.height, bottom = MIN(top + tiles.height, plane.height);
  uint8_t *line = tiles.latest + top / tiles.lineStep * tiles.lineBytes;
  for (ptrdiff_t y = top; y < bottom; y += tiles.lineStep, line += tiles.lineBytes) {
    for (ptrdiff_t x = left; x < right; x += 8) {
      const Bytes8 samples = samples_at(&plane, x, y).lo;
      STORE(line + x, samples);
    }
  }
}
