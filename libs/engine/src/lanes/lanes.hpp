// An AVX-512 vector as eight sets of squares, or eight numbers.
#pragma once

#include <immintrin.h>

#include "../board.hpp"

namespace outflank {

constexpr int kLanes = 8;
using Lanes = Bits __attribute__((vector_size(64)));
using Mask = __mmask8;

inline Mask nonzero(Lanes a) { return _mm512_test_epi64_mask(__m512i(a), __m512i(a)); }
// As signed numbers.
inline Mask greater(Lanes a, Lanes b) { return _mm512_cmpgt_epi64_mask(__m512i(a), __m512i(b)); }

inline Lanes choose(Mask mask, Lanes yes, Lanes no) {
  return Lanes(_mm512_mask_blend_epi64(mask, __m512i(no), __m512i(yes)));
}

// Moves some lanes to the front.
inline Lanes packed(Mask kept, Lanes a) {
  return Lanes(_mm512_maskz_compress_epi64(kept, __m512i(a)));
}

inline Lanes count(Lanes a) { return Lanes(_mm512_popcnt_epi64(__m512i(a))); }

// In the low 32 bits of each lane, with a signed weight.
inline Lanes add_product(Lanes total, Lanes small, std::uint16_t weight) {
  return Lanes(_mm512_dpwssd_epi32(__m512i(total), __m512i(small), _mm512_set1_epi64(weight)));
}

inline Lanes all(Bits value) { return Lanes{} + value; }
inline Lanes load(const Bits* from) { return Lanes(_mm512_loadu_si512(from)); }
inline void store(Bits* to, Lanes lanes) { _mm512_storeu_si512(to, __m512i(lanes)); }

constexpr Lanes kLaneNumbers = {0, 1, 2, 3, 4, 5, 6, 7};

inline Mask first_lanes(int lanes) { return greater(all(lanes), kLaneNumbers); }
inline Lanes lowest(Lanes squares) { return squares & -squares; }

}  // namespace outflank
