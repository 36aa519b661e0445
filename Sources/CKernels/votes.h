// Lets edges vote for the centres of circles.
#pragma once

#include "edges.h"

INLINE void vote(KernelEdges voters, KernelBallot ballot) {
  // Places are in 65536ths of a cell.
  const float per_px = 65536 / ballot.cellPx, nearest = 65536 * ballot.nearestCells;
  const int32_t columns = (int32_t)ballot.columns;
  for (ptrdiff_t index = 0; index < voters.count; index += kernel_lanes) {
    Edges some = load_edges(&voters, index);
    // Lanes past the end vote for the spare cell after the grid.
    Ints is_voter = first_lanes(voters.count - index);
    Floats normal_x = masked(some.normal_x, is_voter), normal_y = masked(some.normal_y, is_voter);
    Ints x = CONVERT(masked((some.x - ballot.origin.x) * per_px, is_voter), Ints);
    Ints y =
        CONVERT(is_voter ? (some.y - ballot.origin.y) * per_px : (Floats)(65536 * (float)ballot.rows), Ints);
    Ints step_x = CONVERT(normal_x * 65536, Ints), step_y = CONVERT(normal_y * 65536, Ints);
    Ints along_x = CONVERT(normal_x * nearest, Ints), along_y = CONVERT(normal_y * nearest, Ints);
    for (ptrdiff_t step = 0; step < ballot.steps; step++, along_x += step_x, along_y += step_y) {
      uint32_t chosen[2 * kernel_lanes];
      STORE(chosen, ((y + along_y) >> 16) * columns + ((x + along_x) >> 16));
      STORE(chosen + kernel_lanes, ((y - along_y) >> 16) * columns + ((x - along_x) >> 16));
      THROUGH_MEMORY(chosen);
      for (ptrdiff_t lane = 0; lane < 2 * kernel_lanes; lane++) ballot.cells[chosen[lane]]++;
    }
  }
}

INLINE Words16 largest_of_four(const uint16_t *here, ptrdiff_t side, ptrdiff_t row) {
  return MAX(MAX(LOAD(Words16, here + side), LOAD(Words16, here + row)),
             MAX(LOAD(Words16, here + row - 1), LOAD(Words16, here + row + 1)));
}

static ptrdiff_t find_centres(const KernelEdges *voters, const KernelBallot *ballot, uint16_t least_votes,
                              int64_t *peaks) {
  const ptrdiff_t columns = ballot->columns, block_count = columns * (ballot->rows - 1) - 1;
  uint16_t *cells = ballot->cells, *blocks = ballot->blocks;
  memset(cells, 0, (size_t)(columns * ballot->rows + 1) * sizeof *cells);
  vote(*voters, *ballot);
  for (ptrdiff_t index = 0; index < block_count; index += 16) {
    const uint16_t *upper = cells + index, *lower = upper + columns;
    STORE(blocks + index,
          LOAD(Words16, upper) + LOAD(Words16, upper + 1) + LOAD(Words16, lower) + LOAD(Words16, lower + 1));
  }
  // Text and texture raise the votes all around. A circle raises them at one spot, so a peak is measured
  // from eight blocks about this far off.
  const ptrdiff_t side = 3, row = side * columns, corner = side - 1, corner_row = row - columns;
  ptrdiff_t count = 0;
  for (ptrdiff_t start = row, end = block_count - row; start < end; start += 16) {
    Words16 votes = LOAD(Words16, blocks + start);
    unsigned bits =
        short_lane_bits((votes >= least_votes) & (votes > largest_of_four(blocks + start, -1, -columns)) &
                        (votes >= largest_of_four(blocks + start, 1, columns)));
    for (bits &= (1u << MIN(end - start, (ptrdiff_t)16)) - 1; bits; bits &= bits - 1) {
      const ptrdiff_t index = start + __builtin_ctz(bits);
      const uint16_t *here = blocks + index;
      int around = here[-side] + here[side] + here[-row] + here[row] + here[-corner_row - corner] +
                   here[-corner_row + corner] + here[corner_row - corner] + here[corner_row + corner];
      int64_t prominence = *here - around / 8;
      peaks[count] = prominence * (1ll << 32) - index;
      count += prominence >= least_votes;
    }
  }
  return count;
}
