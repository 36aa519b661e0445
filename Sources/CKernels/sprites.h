// Lays a sprite on a frame, and sums how well it explains what that frame adds to its page.
#pragma once

#include "sampling.h"

// For eight cells: the products of what is seen and what the sprite would add, and how sure that is.
typedef struct {
  KernelLanes seen, product, expected, sureness;
} OverlayBlock;

// Eight colours as planes, and their fourth numbers.
INLINE Colours planes_of(const KernelColour cells[kernel_lanes], Floats *fourth) {
  Floats pairs[4];
  for (ptrdiff_t lane = 0; lane < 4; lane++) pairs[lane] = joined(cells[lane], cells[lane + 4]);
#define SHUFFLE __builtin_shufflevector
  const Floats lows[2] = {SHUFFLE(pairs[0], pairs[1], 0, 8, 1, 9, 4, 12, 5, 13),
                          SHUFFLE(pairs[2], pairs[3], 0, 8, 1, 9, 4, 12, 5, 13)};
  const Floats highs[2] = {SHUFFLE(pairs[0], pairs[1], 2, 10, 3, 11, 6, 14, 7, 15),
                           SHUFFLE(pairs[2], pairs[3], 2, 10, 3, 11, 6, 14, 7, 15)};
  *fourth = SHUFFLE(highs[0], highs[1], 2, 3, 10, 11, 6, 7, 14, 15);
  return (Colours){SHUFFLE(lows[0], lows[1], 0, 1, 8, 9, 4, 5, 12, 13),
                   SHUFFLE(lows[0], lows[1], 2, 3, 10, 11, 6, 7, 14, 15),
                   SHUFFLE(highs[0], highs[1], 0, 1, 8, 9, 4, 5, 12, 13)};
#undef SHUFFLE
}

// A cell weighs what lies round it by a triangle, two cells wide.
INLINE Floats share_before(Floats edge) {
  const Floats depth = MIN(MAX(edge, (Floats)-1), (Floats)1);
  return 0.5f + depth - depth * ABS(depth) / 2;
}

// How much of each cell a rectangle covers.
INLINE Floats cover_of(Points place, KernelColour sides) {
  return (share_before(sides.z - place.x) - share_before(sides.x - place.x)) *
         (share_before(sides.w - place.y) - share_before(sides.y - place.y));
}

// What the sprite adds to its own page at eight places, and that page.
INLINE void sample_sprite(const KernelSprite *sprite, Points at, KernelColour *lifts, KernelColour *unders) {
  const Floats x = clamped(at.x, 0, (float)sprite->columns - 1.001f);
  const Floats y = clamped(at.y, 0, (float)sprite->rows - 1.001f);
  const Ints column = CONVERT(x, Ints), row = CONVERT(y, Ints);
  int32_t samples[kernel_lanes];
  float across[kernel_lanes], down[kernel_lanes];
  STORE(samples, row * (int32_t)sprite->columns + column);
  STORE(across, x - CONVERT(column, Floats));
  STORE(down, y - CONVERT(row, Floats));
  THROUGH_MEMORY(samples);
  THROUGH_MEMORY(across);
  THROUGH_MEMORY(down);
#pragma clang loop unroll(full)
  for (ptrdiff_t lane = 0; lane < kernel_lanes; lane++) {
    const KernelColour *upper = sprite->samples + 2 * samples[lane], *lower = upper + 2 * sprite->columns;
    const Floats above = LOAD(Floats, upper) + (LOAD(Floats, upper + 2) - LOAD(Floats, upper)) * across[lane];
    const Floats below = LOAD(Floats, lower) + (LOAD(Floats, lower + 2) - LOAD(Floats, lower)) * across[lane];
    const Floats both = above + (below - above) * down[lane];
    lifts[lane] = both.lo;
    unders[lane] = both.hi;
  }
}

// Gives the end of the blocks. Those that the sprite does not reach are left out.
INLINE OverlayBlock *lay_sprite(const KernelSprite *sprite, const KernelPlacement *placement,
                                const KernelView *view, OverlayBlock *block) {
  const bool isClipped = lane_bits(joined(placement->whole, 0) != joined(placement->shown, 0));
  for (ptrdiff_t row = placement->top; row < placement->bottom; row++) {
    for (ptrdiff_t column = placement->left; column < placement->right; column += kernel_lanes) {
      const Floats x = placement->corner.x + CONVERT(lane_numbers + (int32_t)column, Floats);
      const float y = placement->corner.y + (float)row;
      const Points place = {x * placement->cosine + y * placement->sine,
                            y * placement->cosine - x * placement->sine};
      const Floats cover = cover_of(place, placement->whole);
      const Floats shown = isClipped ? cover_of(place, placement->shown) : cover;
      const Ints counts = (shown > 0) & (cover > 0) & first_lanes(placement->right - column);
      if (!lane_bits(counts)) continue;
      KernelColour lifts[kernel_lanes], unders[kernel_lanes];
      sample_sprite(sprite,
                    (Points){placement->middle.x + place.x * placement->toSamples.x,
                             placement->middle.y + place.y * placement->toSamples.y},
                    lifts, unders);
      Floats sureness, unused;
      const ptrdiff_t cell = row * view->columns + column;
      const Colours lift = planes_of(lifts, &sureness), seen = planes_of(view->difference + cell, &unused);
      const Colours step = difference(planes_of(unders, &unused), planes_of(view->page + cell, &unused));
      const Colours own = {lift.y + cover * step.y, lift.cb + cover * step.cb, lift.cr + cover * step.cr};
      const Floats share = isClipped ? shown / cover : 1;
      STORE(&block->seen, masked(dot(seen, seen), counts));
      STORE(&block->product, masked(dot(seen, own) * share, counts));
      STORE(&block->expected, masked(dot(own, own) * share * share, counts));
      STORE(&block->sureness, masked(sureness, counts));
      block++;
    }
  }
  return block;
}

INLINE Floats levels_over(Floats energy, float noise) { return SQRT(energy + noise * noise) - noise; }

static KernelOverlay overlay_sprite(const KernelSprite *sprite, const KernelPlacement *placement,
                                    const KernelView *view, float noiseLevels, KernelLanes *scratch) {
  const OverlayBlock *blocks = (OverlayBlock *)scratch;
  const OverlayBlock *end = lay_sprite(sprite, placement, view, (OverlayBlock *)scratch);
  Floats product = 0, energy = 0, sureness = 0;
  for (const OverlayBlock *block = blocks; block < end; block++) {
    product += block->sureness * block->product;
    energy += block->sureness * block->expected;
    sureness += block->sureness;
  }
  const float opacity = MIN(MAX(lane_sum(product), 0.f) / MAX(lane_sum(energy), __FLT_MIN__), 1.f);
  Floats seen = 0, solid = 0, expected = 0, missed = 0, unsureGain = 0;
  for (const OverlayBlock *block = blocks; block < end; block++) {
    const Floats faded = opacity * opacity * block->expected;
    const Floats own = levels_over(block->seen, noiseLevels);
    const Floats left =
        levels_over(MAX(block->seen - 2 * opacity * block->product + faded, (Floats)0), noiseLevels);
    seen += block->sureness * own;
    solid += block->sureness * levels_over(block->expected, noiseLevels);
    expected += block->sureness * levels_over(faded, noiseLevels);
    missed += block->sureness * left;
    unsureGain += (1 - block->sureness) * MAX(own - left, (Floats)0);
  }
  return (KernelOverlay){
      opacity,          lane_sum(sureness),  lane_sum(seen), lane_sum(solid), lane_sum(expected),
      lane_sum(missed), lane_sum(unsureGain)};
}
