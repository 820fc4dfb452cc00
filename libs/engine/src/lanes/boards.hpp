// The rules on eight boards at once, with no branch.
#pragma once

#include "../stability.hpp"
#include "reach.hpp"

namespace outflank {

// Those of the `squares` that are `preferred`, or all of them where none is.
inline Lanes preferring(Lanes squares, Lanes preferred) {
  return choose(nonzero(squares & preferred), squares & preferred, squares);
}

struct Boards {
  Lanes player;
  Lanes opponent;

  Lanes empty() const { return ~(player | opponent); }

  // With no disc, that is a pass.
  [[gnu::always_inline]] Boards after(Lanes disc) const {
    const Lanes flipped = Reach(disc).flips(player, opponent);
    return {opponent ^ flipped, player ^ flipped ^ disc};
  }

  [[gnu::always_inline]] Lanes moves() const { return moves_of(player, opponent); }

  Lanes final_score() const {
    const Lanes own = count(player), other = count(opponent);
    return choose(greater(own, other), 64 - 2 * other,
                  choose(greater(other, own), 2 * own - 64, Lanes{}));
  }
};

// The squares whose line has an empty square on it. A step up can land on `above`, and one down on
// `below`.
[[gnu::always_inline]] inline Lanes on_open_lines(Lanes empty, int step, Bits above, Bits below) {
  Lanes up = empty, down = empty;
#pragma GCC unroll 3
  for (int doubling = 0; doubling < 3; ++doubling, step *= 2) {
    up |= up << step & above;
    down |= down >> step & below;
    above &= above << step;
    below &= below >> step;
  }
  return up | down;
}

inline Lanes stable_discs(Lanes discs, Lanes empty) {
  const Lanes open[4] = {on_open_lines(empty, 1, kNotColumnA, kNotColumnH),
                         on_open_lines(empty, 8, ~Bits{0}, ~Bits{0}),
                         on_open_lines(empty, 9, kNotColumnA, kNotColumnH),
                         on_open_lines(empty, 7, kNotColumnH, kNotColumnA)};
  return stable_discs(discs, open);
}

// The result of perfect play, with exactly two empty squares.
inline Lanes score_of_two(Boards boards) {
  const Lanes a = lowest(boards.empty()), b = boards.empty() ^ a;
  const Reach from_a(a), from_b(b);
  const Mask can_move = nonzero(boards.moves());
  const Lanes first = choose(can_move, boards.player, boards.opponent);
  const Lanes second = choose(can_move, boards.opponent, boards.player);

  const auto line = [&](Lanes disc, const Reach& now,
                        const Reach& last) __attribute__((always_inline)) {
    const Lanes flipped = now.flips(first, second);
    const Lanes own = first ^ flipped ^ disc, other = second ^ flipped;
    const Lanes lost = last.flips(other, own), gained = last.flips(own, other);
    const Lanes lead = 2 * Lanes(count(own)) - 64;
    // The last square goes to whoever fills it, or else to the winner.
    const Mask takes_last = nonzero(gained) | greater(lead, all(-1));
    const Lanes unanswered = lead + 2 * count(gained) + choose(takes_last, all(2), Lanes{});
    const Lanes score = choose(nonzero(lost), lead - 2 * count(lost), unanswered);
    return choose(nonzero(flipped), score, all(-65));
  };
  const Lanes one = line(a, from_a, from_b), other = line(b, from_b, from_a);
  const Lanes best = choose(greater(one, other), one, other);
  return choose(greater(best, all(-65)), choose(can_move, best, -best), boards.final_score());
}

}  // namespace outflank
