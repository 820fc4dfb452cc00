// Discs that can never be flipped again put a ceiling on the other side's score.
#pragma once

#include "geometry.hpp"

namespace outflank {

// Some of the `discs` that are safe for good; never one that is not.
inline Bits stable_discs(Bits discs, Bits empty) {
  Bits open[4] = {};
  for (int square : each(empty)) {
    for (int line = 0; line < 4; ++line)
      open[line] |= kRays[square].up[line] | kRays[square].down[line];
  }
  // A disc is safe along a line that is full or that ends at it, or beside a stable disc of its
  // own colour. Shifts that wrap round land on the rim, which is safe along that line anyway.
  const Bits row = ~open[0] | 0x8181818181818181;
  const Bits column = ~open[1] | 0xFF000000000000FF;
  const Bits falling = ~open[2] | kBorder;
  const Bits rising = ~open[3] | kBorder;
  Bits stable = discs & row & column & falling & rising;
  for (Bits known = 0; stable != known;) {
    known = stable;
    stable = discs & (row | known << 1 | known >> 1) & (column | known << 8 | known >> 8) &
             (falling | known << 9 | known >> 9) & (rising | known << 7 | known >> 7);
  }
  return stable;
}

// The most that the mover can score, if that shows cheaply to be `alpha` or less; else more.
inline int score_ceiling(Board board, int empties, int alpha) {
  // With many empties left, few discs are stable, and only a high alpha is worth the look.
  if (alpha < 2 * empties || 64 - 2 * count(board.opponent) > alpha) return 64;
  return 64 - 2 * count(stable_discs(board.opponent, board.empty()));
}

}  // namespace outflank
