// The network in AVX2, with its hidden layer in VNNI where there is AVX-512.
#pragma once

#include "rows.hpp"

namespace outflank {

static_assert(kWidth == 32 && kViews == 4 && kHidden == 16);

inline __m256i load(const void* from) {
  return _mm256_load_si256(static_cast<const __m256i*>(from));
}

inline int forward(const Weights& weights, const Fillings& fillings, int empties) {
  const __m256i zero = _mm256_setzero_si256();
  __m256i gates[kViews], gated[kViews];
#pragma GCC unroll 4
  for (int view = 0; view < kViews; ++view) {
#if OUTFLANK_AVX512
    __m512i whole[1];
    add_rows(weights.rows, fillings, empties, view, whole);
    const __m256i sums[] = {_mm512_castsi512_si256(whole[0]),
                            _mm512_extracti64x4_epi64(whole[0], 1)};
#else
    __m256i sums[2];
    add_rows(weights.rows, fillings, empties, view, sums);
#endif
    gates[view] = _mm256_max_epi8(sums[0], zero);
    gated[view] = sums[1];
  }

  // One instruction multiplies and adds two views, once they are interleaved. That leaves the
  // middle two quarters of the columns swapped.
  const auto pooled = [&](auto interleave) {
    const auto products = [&](int view) {
      const __m256i two = _mm256_maddubs_epi16(interleave(gates[view], gates[view + 1]),
                                               interleave(gated[view], gated[view + 1]));
      return _mm256_mulhrs_epi16(two, _mm256_set1_epi16(1 << (15 - kProductShift)));
    };
    return _mm256_add_epi16(products(0), products(2));
  };
  alignas(32) std::int32_t pairs[kWidth / 2];
  auto* halves = reinterpret_cast<__m256i*>(pairs);
  halves[0] = pooled([](__m256i a, __m256i b) { return _mm256_unpacklo_epi8(a, b); });
  halves[1] = pooled([](__m256i a, __m256i b) { return _mm256_unpackhi_epi8(a, b); });
  keep_in_memory(pairs);

  const Weights::Phase& phase = weights.phases[phase_of(empties)];
  const auto pair_at = [&](int pair) {
    return pairs[(pair & 3) | (pair & 4) << 1 | (pair & 8) >> 1];
  };
#if OUTFLANK_AVX512
  // Four sums, since each multiply-add would otherwise wait for the one before.
  __m512i sums[4] = {_mm512_load_si512(phase.hidden_bias)};
#pragma GCC unroll 16
  for (int pair = 0; pair < kWidth / 2; ++pair) {
    sums[pair % 4] = _mm512_dpwssd_epi32(sums[pair % 4], _mm512_load_si512(phase.hidden[pair]),
                                         _mm512_set1_epi32(pair_at(pair)));
  }
  __m512i hidden =
      _mm512_add_epi32(_mm512_add_epi32(sums[0], sums[1]), _mm512_add_epi32(sums[2], sums[3]));
  hidden = _mm512_srai_epi32(_mm512_max_epi32(hidden, _mm512_setzero_si512()), kHiddenShift);
  return _mm512_reduce_add_epi32(_mm512_mullo_epi32(hidden, _mm512_load_si512(phase.output)));
#else
  __m256i total = zero;
  for (int unit = 0; unit < kHidden; unit += 8) {
    __m256i hidden = load(phase.hidden_bias + unit);
#pragma GCC unroll 16
    for (int pair = 0; pair < kWidth / 2; ++pair) {
      const __m256i inputs = _mm256_set1_epi32(pair_at(pair));
      hidden = _mm256_add_epi32(hidden, _mm256_madd_epi16(inputs, load(phase.hidden[pair][unit])));
    }
    hidden = _mm256_srai_epi32(_mm256_max_epi32(hidden, zero), kHiddenShift);
    total = _mm256_add_epi32(total, _mm256_mullo_epi32(hidden, load(phase.output + unit)));
  }
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
  half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
  return _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
#endif
}

}  // namespace outflank
