// Move generation and flipping with the board in one lane, and the board turned round in the other.
// Every direction then runs towards higher bits.
#pragma once

#include <arm_neon.h>

#include "geometry.hpp"

namespace outflank {

inline uint8x8_t reversed(uint8x8_t squares) { return vrev64_u8(vrbit_u8(squares)); }

inline uint64x2_t both_ways(Bits squares) {
  const uint8x8_t upright = vcreate_u8(squares);
  return vreinterpretq_u64_u8(vcombine_u8(upright, reversed(upright)));
}

inline Bits united(uint64x2_t lanes) {
  const uint8x16_t bytes = vreinterpretq_u8_u64(lanes);
  const uint8x8_t squares = vorr_u8(vget_low_u8(bytes), reversed(vget_high_u8(bytes)));
  return vget_lane_u64(vreinterpret_u64_u8(squares), 0);
}

inline Bits moves(Board board) {
  const uint64x2_t player = both_ways(board.player), opponent = both_ways(board.opponent);
  uint64x2_t found = {};
#pragma GCC unroll 4
  for (int line = 0; line < 4; ++line) {
    const int step = kSteps[line];
    const uint64x2_t enclosable = opponent & vdupq_n_u64(kEnclosable[line]);
    const uint64x2_t pairs = enclosable & enclosable << step;
    uint64x2_t run = enclosable & player << step;
    run |= enclosable & run << step;
    run |= pairs & run << 2 * step;
    run |= pairs & run << 2 * step;
    found |= run << step;
  }
  return united(found) & board.empty();
}

// The discs that a move to the empty `square` turns over: none if it is illegal.
inline Bits flips(Board board, int square) {
  const uint64x2_t player = both_ways(board.player), opponent = both_ways(board.opponent);
  uint64x2_t flipped = {};
#pragma GCC unroll 4
  for (int line = 0; line < 4; ++line) {
    const uint64x2_t ray = {kRays[square].up[line], kRays[63 - square].up[line]};
    // A run ends at the lowest square that is not the opponent's. Subtracting one from it, but
    // not from nothing, finds everything before it.
    const uint64x2_t stops = ray & ~opponent;
    flipped |= vqsubq_u64(stops & -stops & player, vdupq_n_u64(1)) & ray;
  }
  return united(flipped);
}

}  // namespace outflank
