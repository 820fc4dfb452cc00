// The network in the compiler's own vectors.
#pragma once

#include <algorithm>

#include "rows.hpp"

namespace outflank {

inline int forward(const Weights& weights, const Fillings& fillings, int empties) {
  std::int16_t pooled[kWidth] = {};
  for (int view = 0; view < kViews; view += 2) {
    std::int16_t products[kWidth] = {};
    for (int next : {0, 1}) {
      Bytes parts[2 * kWidth / sizeof(Bytes)];
      add_rows(weights.rows, fillings, empties, view + next, parts);
      const auto sums = std::bit_cast<std::array<std::int8_t, 2 * kWidth>>(parts);
      for (int i = 0; i < kWidth; ++i) products[i] += std::max<int>(sums[i], 0) * sums[kWidth + i];
    }
    for (int i = 0; i < kWidth; ++i) {
      pooled[i] += (products[i] + (1 << kProductShift) / 2) >> kProductShift;
    }
  }

  const Weights::Phase& phase = weights.phases[phase_of(empties)];
  std::int32_t hidden[kHidden];
  std::ranges::copy(phase.hidden_bias, hidden);
  for (int pair = 0; pair < kWidth / 2; ++pair) {
    // Left as a loop this becomes vector code. Unrolled, it does not.
#pragma GCC unroll 1
    for (int unit = 0; unit < kHidden; ++unit) {
      const auto& factors = phase.hidden[pair][unit];
      hidden[unit] += pooled[2 * pair] * factors[0] + pooled[2 * pair + 1] * factors[1];
    }
  }
  int total = 0;
  for (int unit = 0; unit < kHidden; ++unit) {
    total += (std::max(hidden[unit], 0) >> kHiddenShift) * phase.output[unit];
  }
  return total;
}

}  // namespace outflank
