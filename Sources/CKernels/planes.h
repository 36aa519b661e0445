// Makes one plane from another, row by row. The rows that it writes have no padding.
#pragma once

#include "lanes.h"

INLINE const uint8_t *row_of(const KernelPlane *plane, ptrdiff_t y) {
  return plane->base + MIN(MAX(y, (ptrdiff_t)0), plane->height - 1) * plane->stride;
}

// A frame fresh from the decoder is in no cache, so its rows are asked for ahead of their turn.
INLINE void prefetch_row(const KernelPlane *plane, ptrdiff_t y) {
  const uint8_t *row = row_of(plane, y);
  for (ptrdiff_t x = 0; x < plane->width; x += 64) __builtin_prefetch(row + x);
}

static void halve_plane(KernelPlane plane, uint8_t *restrict output) {
  const ptrdiff_t width = plane.width / 2, rows_ahead = 6;
  for (ptrdiff_t y = 0; y + 1 < plane.height; y += 2, output += width) {
    prefetch_row(&plane, y + rows_ahead);
    prefetch_row(&plane, y + rows_ahead + 1);
    const uint8_t *upper = row_of(&plane, y), *lower = upper + plane.stride;
    VECTORISED for (ptrdiff_t x = 0; x < width; x++) {
      // Loading two samples as one word spares the vector code its shuffles.
      uint16_t above = LOAD(uint16_t, upper + 2 * x), below = LOAD(uint16_t, lower + 2 * x);
      output[x] = (uint8_t)((uint16_t)((above & 255) + (above >> 8) + (below & 255) + (below >> 8) + 2) >> 2);
    }
  }
}

static void soften_plane(KernelPlane plane, uint16_t *restrict columns, uint8_t *restrict output) {
  for (ptrdiff_t y = 0; y < plane.height; y++, output += plane.width) {
    const uint8_t *upper = row_of(&plane, y - 1), *middle = row_of(&plane, y), *lower = row_of(&plane, y + 1);
    for (ptrdiff_t x = 0; x < plane.width; x += 16) {
      STORE(columns + x + 1, widen16(upper + x) + 2 * widen16(middle + x) + widen16(lower + x));
    }
    columns[0] = columns[1];
    columns[plane.width + 1] = columns[plane.width];
    VECTORISED for (ptrdiff_t x = 0; x < plane.width; x++) {
      output[x] = (uint8_t)((uint16_t)(columns[x] + 2 * columns[x + 1] + columns[x + 2] + 8) >> 4);
    }
  }
}

static void enlarge_plane(KernelPlane plane, ptrdiff_t width, ptrdiff_t height, uint16_t *restrict columns,
                          uint8_t *restrict output) {
  for (ptrdiff_t y = 0; y < height; y++, output += width) {
    const bool is_short = plane.height < height;
    const uint8_t *near = row_of(&plane, y >> is_short);
    const uint8_t *far = is_short ? row_of(&plane, y / 2 + (y % 2 ? 1 : -1)) : near;
    for (ptrdiff_t x = 0; x < plane.width; x += 16)
      STORE(columns + x + 1, 3 * widen16(near + x) + widen16(far + x));
    if (plane.width == width) {
      VECTORISED for (ptrdiff_t x = 0; x < width; x++) output[x] =
          (uint8_t)((uint16_t)(columns[x + 1] + 2) >> 2);
      continue;
    }
    columns[0] = columns[1];
    columns[plane.width + 1] = columns[plane.width];
    VECTORISED for (ptrdiff_t x = 0; x < width / 2; x++) {
      uint16_t own = (uint16_t)(3 * columns[x + 1] + 8);
      uint16_t left = (uint16_t)(own + columns[x]) >> 4, right = (uint16_t)(own + columns[x + 2]) >> 4;
      STORE(output + 2 * x, (uint16_t)(left | right << 8));
    }
    if (width % 2)
      output[width - 1] = (uint8_t)((3 * columns[plane.width] + columns[plane.width - 1] + 8) >> 4);
  }
}
