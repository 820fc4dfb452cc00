#include "network.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace outflank {
namespace {

static_assert(std::endian::native == std::endian::little);

// Hidden sums lose these bits before the last layer, to keep its products within 32 bits.
constexpr int kHiddenShift = 8;

// Makes the compiler read `value` from memory. Picking it out of a vector register is slower.
template <typename Array>
void keep_in_memory(Array& value) {
  asm("" : "+m"(value));
}

const std::int8_t* row(const Weights& weights, const Fillings& fillings, int view, int read) {
  const auto* rows = reinterpret_cast<const std::int8_t*>(weights.rows + kFirstRow[read]);
  return rows + fillings.at(view, read) * (kWidth / stride(read));
}

#ifdef __AVX2__

static_assert(kWidth == 32 && kViews == 4);

__m256i load(const void* from) { return _mm256_load_si256(static_cast<const __m256i*>(from)); }

int forward(const Weights& weights, const Fillings& fillings, int empties) {
  const __m256i zero = _mm256_setzero_si256();
  __m256i views[kViews];
#pragma GCC unroll 4
  for (int view = 0; view < kViews; ++view) {
    __m256i sums = load(weights.bias[empties]);
#pragma GCC unroll 16
    for (int read = 0; read < kReads; ++read) {
      sums = _mm256_adds_epi8(sums, load(row(weights, fillings, view, read)));
    }
    views[view] = _mm256_max_epi8(sums, zero);
  }

  // Two views fit in an unsigned byte. Interleaving them and multiplying by one adds all four, and
  // leaves the middle two quarters of the columns swapped.
  const __m256i front = _mm256_add_epi8(views[0], views[1]);
  const __m256i back = _mm256_add_epi8(views[2], views[3]);
  const __m256i ones = _mm256_set1_epi8(1);
  alignas(32) std::int32_t pairs[kWidth / 2];
  auto* halves = reinterpret_cast<__m256i*>(pairs);
  halves[0] = _mm256_maddubs_epi16(_mm256_unpacklo_epi8(front, back), ones);
  halves[1] = _mm256_maddubs_epi16(_mm256_unpackhi_epi8(front, back), ones);
  keep_in_memory(pairs);

  const Weights::Phase& phase = weights.phases[phase_of(empties)];
  __m256i total = zero;
  for (int unit = 0; unit < kHidden; unit += 8) {
    __m256i hidden = load(phase.hidden_bias + unit);
#pragma GCC unroll 16
    for (int pair = 0; pair < kWidth / 2; ++pair) {
      const __m256i inputs =
          _mm256_set1_epi32(pairs[(pair & 3) | (pair & 4) << 1 | (pair & 8) >> 1]);
      hidden = _mm256_add_epi32(hidden, _mm256_madd_epi16(inputs, load(phase.hidden[pair][unit])));
    }
    hidden = _mm256_srai_epi32(_mm256_max_epi32(hidden, zero), kHiddenShift);
    total = _mm256_add_epi32(total, _mm256_mullo_epi32(hidden, load(phase.output + unit)));
  }
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
  half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
  return _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
}

#else

int forward(const Weights& weights, const Fillings& fillings, int empties) {
  std::int16_t pooled[kWidth] = {};
  for (int view = 0; view < kViews; ++view) {
    std::int16_t sums[kWidth];
    std::ranges::copy(weights.bias[empties], sums);
    for (int read = 0; read < kReads; ++read) {
      const std::int8_t* terms = row(weights, fillings, view, read);
      // Left as a loop, this becomes vector code on any processor. Unrolled, it does not.
#pragma GCC unroll 1
      for (int i = 0; i < kWidth; ++i) {
        const std::int16_t sum = sums[i] + terms[i];
        const std::int16_t floored = sum < -128 ? std::int16_t{-128} : sum;
        sums[i] = floored > 127 ? std::int16_t{127} : floored;
      }
    }
    for (int i = 0; i < kWidth; ++i) pooled[i] += sums[i] > 0 ? sums[i] : 0;
  }

  const Weights::Phase& phase = weights.phases[phase_of(empties)];
  std::int32_t hidden[kHidden];
  std::ranges::copy(phase.hidden_bias, hidden);
  for (int pair = 0; pair < kWidth / 2; ++pair) {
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

#endif

}  // namespace

Network::Network(std::span<const std::byte> file) {
  if (file.size() != sizeof(Weights)) {
    throw std::invalid_argument("the weights file does not belong to this build of the engine");
  }
  new (&tables_[0].reader) PatternReader;
  std::memcpy(&tables_[0].weights, file.data(), file.size());
}

int Network::evaluate(Board board, Bits legal, Bits replies) const {
  constexpr int output_unit = (kRowUnit * kLayerUnit >> kHiddenShift) * kLayerUnit;
  const Tables& tables = tables_[0];
  Fillings fillings = tables.reader.read(board, legal, replies);
  keep_in_memory(fillings);
  const int score =
      forward(tables.weights, fillings, board.empties()) / (output_unit / (kOutputDiscs * kDisc));
  // Only a finished game scores the full 64.
  return std::clamp(score, 1 - 64 * kDisc, 64 * kDisc - 1);
}

}  // namespace outflank
