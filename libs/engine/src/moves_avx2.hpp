// Move generation and flipping with one of the four lines in each lane of a vector.
#pragma once

#include <immintrin.h>

#include "geometry.hpp"

namespace outflank {

using Lanes = Bits __attribute__((vector_size(32), may_alias));
using SignedLanes = std::int64_t __attribute__((vector_size(32)));

constexpr Lanes kLaneSteps = {kSteps[0], kSteps[1], kSteps[2], kSteps[3]};

inline Lanes in_every_lane(Bits squares) { return Lanes{squares, squares, squares, squares}; }

inline Bits united(Lanes lanes) {
  const __m128i halves =
      _mm256_castsi256_si128(__m256i(lanes)) | _mm256_extracti128_si256(__m256i(lanes), 1);
  return _mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves));
}

inline Bits moves(Board board) {
  constexpr Lanes step = kLaneSteps;
  // Leaving out columns a and h stops a run from wrapping round to the next row.
  constexpr Lanes inner = {kInnerColumns, ~Bits{0}, kInnerColumns, kInnerColumns};
  const Lanes player = in_every_lane(board.player);
  const Lanes enclosable = in_every_lane(board.opponent) & inner;
  const Lanes pairs = enclosable & enclosable << step;
  Lanes up = enclosable & player << step;
  Lanes down = enclosable & player >> step;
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
  constexpr Lanes step = kLaneSteps;
  const Lanes player = in_every_lane(board.player);
  const Lanes opponent = in_every_lane(board.opponent);

  // A run ends at the nearest square that is not the opponent's. Going up that is the lowest such
  // bit, and subtracting one finds everything before it.
  const Lanes up = *reinterpret_cast<const Lanes*>(kRays[square].up);
  const Lanes stops_up = up & ~opponent;
  const Lanes reach = (stops_up ^ (stops_up - 1)) & up;
  const Lanes flipped_up = reach & opponent & ~Lanes((reach & player) == 0);

  // Going down it is the highest, which is the player's exactly when the player's bits on the ray
  // make a larger number than the empty ones. Smearing it downwards leaves the run.
  const Lanes down = *reinterpret_cast<const Lanes*>(kRays[square].down);
  const Lanes own = down & player;
  Lanes beyond = down & ~opponent;
  const Lanes enclosed = Lanes(SignedLanes(own) > SignedLanes(beyond ^ own));
  beyond |= beyond >> step;
  beyond |= beyond >> 2 * step;
  beyond |= beyond >> 4 * step;
  return united(flipped_up | (down & enclosed & ~beyond));
}

}  // namespace outflank
