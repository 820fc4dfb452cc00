// Which move to try first near the end: one that is likely to win, and has a small tree.
#pragma once

#include "boards.hpp"

namespace outflank {

// With fewer, playing each move to count the replies costs more than it saves.
constexpr int kLeastEmptiesToLookAhead = 6;

// One of the `discs` in each lane, or none where there is none.
inline Lanes most_promising(Boards boards, Lanes discs, int empties) {
  const Lanes empty = boards.empty();
  if (empties < kLeastEmptiesToLookAhead) {
    // A hole of one square allows no reply beside it.
    discs = preferring(discs, ~neighbours(empty));
    discs = preferring(discs, ~neighbours(empty & kCorners));
    return lowest(preferring(discs, all(kBorder)));
  }
  Lanes best = lowest(discs), top = {};
  if (!nonzero(discs ^ best)) return best;
  for (Mask left; (left = nonzero(discs));) {
    const Lanes disc = lowest(discs);
    discs ^= disc;
    const Boards next = boards.after(disc);
    const Lanes replies = next.moves();
    Lanes promise = all(1 << 20);
    const auto weigh = [&](Lanes squares, int weight) {
      promise = add_product(promise, count(squares), weight);
    };
    weigh(replies, -16);
    weigh(replies & kCorners, -28);
    weigh(neighbours(empty ^ disc) & next.opponent, -3);
    weigh(next.opponent & kBorder, 2);
    weigh(disc & kCorners, 8);
    const Mask better = left & greater(promise, top);
    top = choose(better, promise, top);
    best = choose(better, disc, best);
  }
  return best;
}

}  // namespace outflank
