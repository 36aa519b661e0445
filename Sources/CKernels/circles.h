// The sums with which circles are fitted to points.
#pragma once

#include "edges.h"

// Tukey's biweight, or 0 beyond the cutoff and for NaN.
INLINE Floats biweight(Floats errors, float cutoff) {
  Floats closeness = 1 - errors * errors * (1 / (cutoff * cutoff));
  return masked(closeness * closeness, closeness > 0);
}

INLINE Floats distances(Floats x, Floats y) { return SQRT(x * x + y * y); }

static KernelSums sum_misses(const KernelEdges *edges, KernelPoint centre, float cutoff_px) {
  Floats xx = 0, xy = 0, yy = 0, x_miss = 0, y_miss = 0;
  for (ptrdiff_t index = 0; index < edges->count; index += kernel_lanes) {
    Edges some = load_edges(edges, index);
    Ints is_point = first_lanes(edges->count - index);
    Floats x = masked(some.normal_y, is_point), y = masked(-some.normal_x, is_point);
    Floats miss = masked((some.x - centre.x) * x + (some.y - centre.y) * y, is_point);
    Floats weight = biweight(miss, cutoff_px), weighted_x = weight * x, weighted_y = weight * y;
    xx += weighted_x * x;
    xy += weighted_x * y;
    yy += weighted_y * y;
    x_miss += weighted_x * miss;
    y_miss += weighted_y * miss;
  }
  return (KernelSums){.xx = lane_sum(xx),
                      .xy = lane_sum(xy),
                      .yy = lane_sum(yy),
                      .xError = lane_sum(x_miss),
                      .yError = lane_sum(y_miss)};
}

static void count_distances(const KernelEdges *edges, KernelPoint centre, float *counts,
                            ptrdiff_t bin_count) {
  memset(counts, 0, (size_t)(bin_count + 2) * sizeof *counts);
  const KernelEdges all = *edges;
  for (ptrdiff_t index = 0; index < all.count; index += kernel_lanes) {
    Floats distance =
        distances(LOAD(Floats, all.x + index) - centre.x, LOAD(Floats, all.y + index) - centre.y);
    // What does not count goes into the spare bins.
    Ints is_counted = first_lanes(all.count - index) & (distance < (float)(bin_count - 1));
    distance = is_counted ? distance : (Floats)(float)bin_count;
    Ints bins = CONVERT(distance, Ints);
    Floats outer_share = distance - CONVERT(bins, Floats), inner_share = 1 - outer_share;
    for (ptrdiff_t lane = 0; lane < kernel_lanes; lane++) {
      counts[bins[lane]] += inner_share[lane];
      counts[bins[lane] + 1] += outer_share[lane];
    }
  }
}

static void keep_near(const KernelEdges *edges, KernelCircle circle, float reach_px, KernelRimPoints *near) {
  const KernelEdges all = *edges;
  KernelRimPoints kept = *near;
  kept.count = 0;
  for (ptrdiff_t index = 0; index < all.count; index += kernel_lanes) {
    Floats x = LOAD(Floats, all.x + index), y = LOAD(Floats, all.y + index);
    Floats error = distances(x - circle.centre.x, y - circle.centre.y) - circle.radius;
    unsigned bits = lane_bits(first_lanes(all.count - index) & (ABS(error) < reach_px));
    Ints order = packing_order(bits);
    store_packed(kept.x + kept.count, x, order);
    store_packed(kept.y + kept.count, y, order);
    STORE(kept.weight + kept.count, (Floats)1);
    kept.count += __builtin_popcount(bits);
  }
  *near = kept;
}

static KernelSums sum_errors(const KernelRimPoints *points, KernelCircle circle, float cutoff_px) {
  Floats total = 0, sum_x = 0, sum_y = 0, sum_error = 0, xx = 0, xy = 0, yy = 0, x_error = 0, y_error = 0;
  for (ptrdiff_t index = 0; index < points->count; index += kernel_lanes) {
    Floats x = LOAD(Floats, points->x + index) - circle.centre.x;
    Floats y = LOAD(Floats, points->y + index) - circle.centre.y;
    Floats distance = distances(x, y), inverse = 1 / distance;
    Ints is_point = first_lanes(points->count - index) & (distance > 0);
    Floats error = masked(distance - circle.radius, is_point);
    Floats weight = masked(LOAD(Floats, points->weight + index), is_point) * biweight(error, cutoff_px);
    x = masked(x * inverse, is_point);
    y = masked(y * inverse, is_point);
    Floats weighted_x = weight * x, weighted_y = weight * y;
    total += weight;
    sum_x += weighted_x;
    sum_y += weighted_y;
    sum_error += weight * error;
    xx += weighted_x * x;
    xy += weighted_x * y;
    yy += weighted_y * y;
    x_error += weighted_x * error;
    y_error += weighted_y * error;
  }
  return (KernelSums){lane_sum(total), lane_sum(sum_x), lane_sum(sum_y),   lane_sum(sum_error), lane_sum(xx),
                      lane_sum(xy),    lane_sum(yy),    lane_sum(x_error), lane_sum(y_error)};
}

static float measure_arc(const KernelEdges *edges, KernelCircle circle, float tolerance_px, float sine) {
  Floats arc_px = 0;
  for (ptrdiff_t index = 0; index < edges->count; index += kernel_lanes) {
    Edges some = load_edges(edges, index);
    Floats x = some.x - circle.centre.x, y = some.y - circle.centre.y;
    Floats distance = distances(x, y), miss = ABS(x * some.normal_y - y * some.normal_x);
    Ints is_on_rim = first_lanes(edges->count - index) & (ABS(distance - circle.radius) < tolerance_px) &
                     (miss < sine * distance);
    // A slanted edge has one point for each row or column, so each stands for more rim.
    Floats across = ABS(some.normal_x), down = ABS(some.normal_y);
    arc_px += masked(1 / (across > down ? across : down), is_on_rim);
  }
  return lane_sum(arc_px);
}
