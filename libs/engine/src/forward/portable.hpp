// The network in the compiler's own vectors.
#pragma once

#include <algorithm>

#include "rows.hpp"

namespace outflank {

using Bytes = std::int8_t __attribute__((vector_size(16), may_alias));

inline Bytes saturating_add(Bytes a, Bytes b) {
  using Unsigned = std::uint8_t __attribute__((vector_size(16)));
  const Bytes sum = Bytes(Unsigned(a) + Unsigned(b));
  // A sum has overflowed if its sign is that of neither term.
  const Bytes overflowed = ((a ^ sum) & (b ^ sum)) < 0;
  return (sum & ~overflowed) | (((a < 0) ^ 127) & overflowed);
}

inline int forward(const Weights& weights, const Fillings& fillings, int empties) {
  std::int16_t pooled[kWidth] = {};
  for (int view = 0; view < kViews; ++view) {
    for (int column = 0; column < kWidth; column += 16) {
      const auto load = [&](const std::int8_t* from) {
        return *reinterpret_cast<const Bytes*>(from + column);
      };
      Bytes sums = load(weights.bias[empties]);
#pragma GCC unroll 16
      for (int read = 0; read < kReads; ++read) {
        sums = saturating_add(sums, load(row(weights, fillings, view, read)));
      }
      sums &= sums > 0;
      for (int i = 0; i < 16; ++i) pooled[column + i] += sums[i];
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
