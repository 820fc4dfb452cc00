// Discs that can never be flipped again put a ceiling on the other side's score.
#pragma once

#include "geometry.hpp"

namespace outflank {

// Some of the `discs` that are safe for good; never one that is not. `open` has the squares whose
// line has an empty square on it, in the order of kSteps.
template <typename Set>
[[gnu::always_inline]] inline Set stable_discs(Set discs, const Set (&open)[4]) {
  // A disc is safe along a line that is full or that ends at it, or beside a stable disc of its
  // own colour. Shifts that wrap round land on the rim, which is safe along that line anyway.
  const Set row = ~open[0] | 0x8181818181818181, column = ~open[1] | 0xFF000000000000FF;
  const Set falling = ~open[2] | kBorder, rising = ~open[3] | kBorder;
  Set known = discs & row & column & falling & rising;
  // Going on until nothing changes finds few more, and takes a branch.
  for (int round = 0; round < 5; ++round) {
    known = discs & (row | known << 1 | known >> 1) & (column | known << 8 | known >> 8) &
            (falling | known << 9 | known >> 9) & (rising | known << 7 | known >> 7);
  }
  return known;
}

// The most that the mover can score, if that shows cheaply to be `alpha` or less; else more.
inline int score_ceiling(Board board, int empties, int alpha) {
  // With many empties left, few discs are stable, and only a high alpha is worth the look.
  if (alpha < 2 * empties || 64 - 2 * count(board.opponent) > alpha) return 64;
  Bits open[4] = {};
  for (int square : each(board.empty())) {
    for (int line = 0; line < 4; ++line) {
      open[line] |= kRays[square].up[line] | kRays[square].down[line];
    }
  }
  return 64 - 2 * count(stable_discs(board.opponent, open));
}

}  // namespace outflank
