// Move generation and flipping in plain 64-bit arithmetic.
#pragma once

#include "geometry.hpp"

namespace outflank {

inline Bits moves(Board board) { return moves_of(board.player, board.opponent); }

// The discs that a move to the empty `square` turns over: none if it is illegal.
inline Bits flips(Board board, int square) {
  const Rays& rays = kRays[square];
  Bits flipped = 0;
  for (int line = 0; line < 4; ++line) {
    // A run ends at the nearest square that is not the opponent's: the lowest bit going up, and
    // the highest going down.
    const Bits stops_up = rays.up[line] & ~board.opponent;
    const Bits end_up = stops_up & -stops_up & board.player;
    flipped |= (end_up - (end_up != 0)) & rays.up[line];

    const Bits stops_down = rays.down[line] & ~board.opponent;
    const Bits end_down = bit(63) >> std::countl_zero(stops_down | 1) & stops_down & board.player;
    flipped |= -end_down << 1 & rays.down[line];
  }
  return flipped;
}

}  // namespace outflank
