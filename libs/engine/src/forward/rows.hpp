// What every instruction set's pass through the network shares.
#pragma once

#include "../network.hpp"

namespace outflank {

// Hidden sums lose these bits before the last layer, to keep its products within 32 bits.
constexpr int kHiddenShift = 8;

// Makes the compiler read `value` from memory. Picking it out of a vector register is slower.
template <typename Array>
void keep_in_memory(Array& value) {
  asm("" : "+m"(value));
}

inline const std::int8_t* row(const Weights& weights, const Fillings& fillings, int view,
                              int read) {
  const auto* rows = reinterpret_cast<const std::int8_t*>(weights.rows + kFirstRow[read]);
  return rows + fillings.at(view, read) * (kWidth / stride(read));
}

}  // namespace outflank
