// What every instruction set's pass through the network shares.
#pragma once

#include "../network.hpp"
#include "saturating.hpp"

namespace outflank {

// The products of two views are added, and lose these bits, rounded.
constexpr int kProductShift = 5;
static_assert(kRowUnit * kRowUnit >> kProductShift == kPooledUnit);

// Hidden sums lose these bits before the last layer, to keep its products within 32 bits.
constexpr int kHiddenShift = 9;

// Makes the compiler read `value` from memory. Picking it out of a vector register is slower.
template <typename Array>
void keep_in_memory(Array& value) {
  asm("" : "+m"(value));
}

// The sum of the rows that one view selects.
template <typename Vector, int kParts, int kColumns>
[[gnu::always_inline]] inline void add_rows(const Rows<kColumns>& rows, const Fillings& fillings,
                                            int empties, int view, Vector (&sums)[kParts]) {
  static_assert(sizeof(sums) == kColumns);
  std::memcpy(sums, rows.by_empties[empties], kColumns);
#pragma GCC unroll 16
  for (int read = 0; read < kReads; ++read) {
    const auto* row = reinterpret_cast<const std::int8_t*>(rows.by_filling + kFirstRow[read]) +
                      fillings.at(view, read) * (kColumns / stride(read));
#pragma GCC unroll 4
    for (int part = 0; part < kParts; ++part) {
      Vector term;
      std::memcpy(&term, row + part * sizeof(Vector), sizeof(Vector));
      sums[part] = saturating_add(sums[part], term);
    }
  }
}

}  // namespace outflank
