// Move generation and flipping with one of the four lines in each lane of a vector.
#pragma once

#include <immintrin.h>

#include "geometry.hpp"
#include "path.hpp"

namespace outflank {

using Lines = Bits __attribute__((vector_size(32), may_alias));
using SignedLines = std::int64_t __attribute__((vector_size(32)));

constexpr Lines kLineSteps = {kSteps[0], kSteps[1], kSteps[2], kSteps[3]};

inline Lines on_every_line(Bits squares) { return Lines{squares, squares, squares, squares}; }

inline Bits united(Lines lines) {
  const __m128i halves =
      _mm256_castsi256_si128(__m256i(lines)) | _mm256_extracti128_si256(__m256i(lines), 1);
  return _mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves));
}

inline Bits moves(Board board) {
  constexpr Lines step = kLineSteps;
  constexpr Lines inner = {kEnclosable[0], kEnclosable[1], kEnclosable[2], kEnclosable[3]};
  const Lines player = on_every_line(board.player);
  const Lines enclosable = on_every_line(board.opponent) & inner;
  const Lines pairs = enclosable & enclosable << step;
  Lines up = enclosable & player << step;
  Lines down = enclosable & player >> step;
  up |= enclosable & up << step;
  down |= enclosable & down >> step;
  for (int twice = 0; twice < 2; ++twice) {
    up |= pairs & up << 2 * step;
    down |= pairs >> step & down >> 2 * step;
  }
  return united(up << step | down >> step) & board.empty();
}

// The discs that a move to the empty `square` turns over: none if it is illegal.
inline Bits flips(Board board, int square) {
  const Lines player = on_every_line(board.player);
  const Lines opponent = on_every_line(board.opponent);

  // A run ends at the nearest square that is not the opponent's. Going up that is the lowest such
  // bit, and subtracting one finds everything before it.
  const Lines up = *reinterpret_cast<const Lines*>(kRays[square].up);
  const Lines stops_up = up & ~opponent;
  const Lines reach = (stops_up ^ (stops_up - 1)) & up;
  const Lines flipped_up = reach & opponent & ~Lines((reach & player) == 0);

  const Lines down = *reinterpret_cast<const Lines*>(kRays[square].down);
#if OUTFLANK_AVX512
  // Going down it is the highest, and a signed shift of the top bit finds everything before it.
  const __m256i gap = _mm256_lzcnt_epi64(__m256i(down & ~opponent));
  const Lines span = Lines(_mm256_srav_epi64(_mm256_set1_epi64x(bit(63)), gap)) & down;
  return united(flipped_up | ((span & player) != 0 ? span : Lines{})) & board.opponent;
#else
  // Going down it is the highest, which is the player's exactly when the player's bits on the ray
  // make a larger number than the empty ones. Smearing it downwards leaves the run.
  constexpr Lines step = kLineSteps;
  const Lines own = down & player;
  Lines beyond = down & ~opponent;
  const Lines enclosed = Lines(SignedLines(own) > SignedLines(beyond ^ own));
  beyond |= beyond >> step;
  beyond |= beyond >> 2 * step;
  beyond |= beyond >> 4 * step;
  return united(flipped_up | (down & enclosed & ~beyond));
#endif
}

}  // namespace outflank
