// The weighted sums of the network's layers.
#pragma once

#include "lanes.h"

// This many rows share each load of the weights.
enum { weighed_rows = 6 };

static void weigh_rows(const float *restrict rows, ptrdiff_t rowCount, ptrdiff_t inputCount,
                       const float *restrict weights, const float *restrict biases, ptrdiff_t outputCount,
                       float *restrict output) {
  for (ptrdiff_t first = 0; first < rowCount; first += weighed_rows) {
    // Past the end, the last row is repeated.
    ptrdiff_t numbers[weighed_rows];
    for (ptrdiff_t row = 0; row < weighed_rows; row++) numbers[row] = MIN(first + row, rowCount - 1);
    for (ptrdiff_t column = 0; column < outputCount; column += kernel_lanes) {
      Floats sums[weighed_rows];
      for (ptrdiff_t row = 0; row < weighed_rows; row++) sums[row] = LOAD(Floats, biases + column);
      for (ptrdiff_t input = 0; input < inputCount; input++) {
        const Floats own = LOAD(Floats, weights + input * outputCount + column);
        for (ptrdiff_t row = 0; row < weighed_rows; row++)
          sums[row] += own * rows[numbers[row] * inputCount + input];
      }
      for (ptrdiff_t row = 0; row < weighed_rows; row++)
        STORE(output + numbers[row] * outputCount + column, sums[row]);
    }
  }
}
