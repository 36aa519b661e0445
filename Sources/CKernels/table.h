// Every kernel, as built for the file that includes this one.
#pragma once

#include "changes.h"
#include "circles.h"
#include "edges.h"
#include "fields.h"
#include "layers.h"
#include "lines.h"
#include "planes.h"
#include "rays.h"
#include "resampling.h"
#include "rgb.h"
#include "sampling.h"
#include "spokes.h"
#include "sprites.h"
#include "templates.h"
#include "votes.h"

static const Kernels table = {
    .convertRGB = convert_rgb,
    .halvePlane = halve_plane,
    .softenPlane = soften_plane,
    .enlargePlane = enlarge_plane,
    .addExcess = add_excess,
    .takeTile = take_tile,
    .sampleColours = sample_colours,
    .castRays = cast_rays,
    .findEdges = find_edges,
    .gatherFacing = gather_facing,
    .keepSlanted = keep_slanted,
    .findCentres = find_centres,
    .sumMisses = sum_misses,
    .countDistances = count_distances,
    .keepNear = keep_near,
    .sumErrors = sum_errors,
    .measureArc = measure_arc,
    .tabulateLines = tabulate_lines,
    .readSpokes = read_spokes,
    .sumAgreement = sum_agreement,
    .resamplePlanes = resample_planes,
    .findField = find_field,
    .roundField = round_field,
    .correlate = correlate,
    .findLargestExcess = find_largest_excess,
    .sumMoments = sum_moments,
    .sumProducts = sum_products,
    .overlaySprite = overlay_sprite,
    .weighRows = weigh_rows,
};
