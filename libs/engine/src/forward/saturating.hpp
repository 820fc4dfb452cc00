// Vectors of signed bytes, whose sums stop at the ends of their range.
#pragma once

#include <cstdint>

#include "../path.hpp"

#if OUTFLANK_AVX2
#include <immintrin.h>
#elif OUTFLANK_NEON
#include <arm_neon.h>
#endif

namespace outflank {

#if OUTFLANK_AVX2
using Bytes = __m256i;
inline Bytes saturating_add(Bytes a, Bytes b) { return _mm256_adds_epi8(a, b); }
#elif OUTFLANK_NEON
using Bytes = int8x16_t;
inline Bytes saturating_add(Bytes a, Bytes b) { return vqaddq_s8(a, b); }
#else
using Bytes = std::int8_t __attribute__((vector_size(16)));
inline Bytes saturating_add(Bytes a, Bytes b) {
  using Unsigned = std::uint8_t __attribute__((vector_size(16)));
  const Bytes sum = Bytes(Unsigned(a) + Unsigned(b));
  // A sum has overflowed if its sign is that of neither term.
  const Bytes overflowed = ((a ^ sum) & (b ^ sum)) < 0;
  return (sum & ~overflowed) | (((a < 0) ^ 127) & overflowed);
}
#endif

#if OUTFLANK_AVX512
inline __m512i saturating_add(__m512i a, __m512i b) { return _mm512_adds_epi8(a, b); }
#endif

}  // namespace outflank
