// Converts four-byte RGB to Y, Cb and Cr.
#pragma once

#include "lanes.h"

// BT.601's weights in 256ths. Negative ones wrap, and the sum comes back into range.
INLINE uint8_t mix(uint16_t red, uint16_t green, uint16_t blue, int of_red, int of_green, int of_blue,
                   int offset) {
  return (uint8_t)((uint16_t)(red * of_red + green * of_green + blue * of_blue + offset * 256 + 128) >> 8);
}

INLINE uint16_t over(uint16_t backdrop, uint16_t level, uint16_t alpha) {
  return (uint16_t)(level * alpha + backdrop * (255 - alpha) + 127) / 255;
}

// Each call has constants for the two flags, and so becomes a loop of its own with no branch.
INLINE void convert_pixels(const uint8_t *restrict pixels, ptrdiff_t count, bool is_red_first, bool is_opaque,
                           uint8_t backdrop, uint8_t *restrict luma, uint8_t *restrict cb,
                           uint8_t *restrict cr) {
  VECTORISED for (ptrdiff_t x = 0; x < count; x++) {
    uint32_t pixel = LOAD(uint32_t, pixels + 4 * x);
    uint16_t low = (uint16_t)pixel, high = (uint16_t)(pixel >> 16), alpha = high >> 8;
    uint16_t red = (is_red_first ? low : high) & 255, green = low >> 8,
             blue = (is_red_first ? high : low) & 255;
    if (!is_opaque) {
      red = over(backdrop, red, alpha);
      green = over(backdrop, green, alpha);
      blue = over(backdrop, blue, alpha);
    }
    luma[x] = mix(red, green, blue, 66, 129, 25, 16);
    cb[x] = mix(red, green, blue, -38, -74, 112, 128);
    cr[x] = mix(red, green, blue, 112, -94, -18, 128);
  }
}

static void convert_rgb(const uint8_t *pixels, ptrdiff_t count, KernelRGB format, uint8_t *luma, uint8_t *cb,
                        uint8_t *cr) {
  uint32_t common = UINT32_MAX;
  VECTORISED for (ptrdiff_t x = 0; x < count; x++) common &= LOAD(uint32_t, pixels + 4 * x);
  const bool is_opaque = format.ignoresAlpha || common >> 24 == 255;
  if (format.isRedFirst && is_opaque) {
    convert_pixels(pixels, count, true, true, format.backdrop, luma, cb, cr);
  } else if (format.isRedFirst) {
    convert_pixels(pixels, count, true, false, format.backdrop, luma, cb, cr);
  } else if (is_opaque) {
    convert_pixels(pixels, count, false, true, format.backdrop, luma, cb, cr);
  } else {
    convert_pixels(pixels, count, false, false, format.backdrop, luma, cb, cr);
  }
}
