// Reads the colours between pixels, at eight points at once.
#pragma once

#include "lanes.h"

typedef struct {
  Floats y, cb, cr;
} Colours;

INLINE Colours difference(Colours a, Colours b) { return (Colours){a.y - b.y, a.cb - b.cb, a.cr - b.cr}; }
INLINE Floats dot(Colours a, Colours b) { return a.y * b.y + a.cb * b.cb + a.cr * b.cr; }

// For each point, the top left of the four samples around it, and its place among them in 256ths.
typedef struct {
  Ints left, top, across, down;
} Spots;

INLINE Spots spots_in(const KernelPlane *plane, Floats x, Floats y) {
  Ints fixed_x = CONVERT(clamped(x * 256 - 127.5f, 0, (float)(plane->width - 1) * 256), Ints);
  Ints fixed_y = CONVERT(clamped(y * 256 - 127.5f, 0, (float)(plane->height - 1) * 256), Ints);
  // Past the last column lies the slack, which gets no weight. Past the last row lies nothing.
  Ints top = MIN(fixed_y >> 8, (Ints)(int32_t)MAX(plane->height - 2, (ptrdiff_t)0));
  return (Spots){fixed_x >> 8, top, fixed_x & 255, fixed_y - (top << 8)};
}

// No step rounds.
INLINE Floats interpolate(const KernelPlane *plane, Spots spots) {
  int32_t offsets[kernel_lanes];
  STORE(offsets, spots.top * (int32_t)plane->stride + spots.left);
  THROUGH_MEMORY(offsets);
  const uint8_t *upper_rows = plane->base, *lower_rows = upper_rows + (plane->height > 1 ? plane->stride : 0);
  // Each lane's upper two samples, then its lower two.
  Words16 pairs;
  for (ptrdiff_t lane = 0; lane < kernel_lanes; lane++) {
    pairs[2 * lane] = LOAD(uint16_t, upper_rows + offsets[lane]);
    pairs[2 * lane + 1] = LOAD(uint16_t, lower_rows + offsets[lane]);
  }
  Words16 across = (Words16)(spots.across | spots.across << 16);
  Ints rows = (Ints)((pairs << 8) + ((pairs >> 8) - (pairs & 255)) * across);
  Floats above = CONVERT(rows & 0xFFFF, Floats), below = CONVERT(rows >> 16 & 0xFFFF, Floats);
  return (above * 256 + (below - above) * CONVERT(spots.down, Floats)) * (1.0f / 65536);
}

INLINE Colours colours_at(const KernelPicture *picture, Floats x, Floats y) {
  Spots spots = spots_in(&picture->luma, x, y);
  Floats luma = interpolate(&picture->luma, spots);
  if (picture->chromaScale.x + picture->chromaScale.y < 2) {
    spots = spots_in(&picture->cb, x * picture->chromaScale.x, y * picture->chromaScale.y);
  }
  return (Colours){luma, interpolate(&picture->cb, spots), interpolate(&picture->cr, spots)};
}

static void sample_colours(const KernelPicture *source, const KernelPoint *points, ptrdiff_t count,
                           KernelColour *colours) {
  const KernelPicture picture = *source;
  for (ptrdiff_t index = 0; index < count; index += kernel_lanes) {
    Points some = load_points(points + index, count - index);
    Colours found = colours_at(&picture, some.x, some.y);
#pragma clang loop unroll(full)
    for (ptrdiff_t lane = 0; lane < kernel_lanes; lane++) {
      if (index + lane < count)
        colours[index + lane] = (KernelColour){found.y[lane], found.cb[lane], found.cr[lane], 0};
    }
  }
}
