#include "network.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#ifdef __AVX2__
#include <immintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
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

using Bytes = std::int8_t __attribute__((vector_size(16), may_alias));

Bytes saturating_add(Bytes a, Bytes b) {
#ifdef __ARM_NEON
  return Bytes(vqaddq_s8(int8x16_t(a), int8x16_t(b)));
#else
  using Unsigned = std::uint8_t __attribute__((vector_size(16)));
  const Bytes sum = Bytes(Unsigned(a) + Unsigned(b));
  // A sum has overflowed if its sign is that of neither term.
  const Bytes overflowed = ((a ^ sum) & (b ^ sum)) < 0;
  return (sum & ~overflowed) | (((a < 0) ^ 127) & overflowed);
#endif
}

int forward(const Weights& weights, const Fillings& fillings, int empties) {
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
