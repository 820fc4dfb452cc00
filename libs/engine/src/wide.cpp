#include "path.hpp"

#if OUTFLANK_AVX512

#include <algorithm>
#include <utility>

#include "lanes/ordering.hpp"
#include "wide.hpp"

namespace outflank {
namespace {

// Beside a parent's place: it passed, so the game is over unless this board has a move.
constexpr Bits kAfterPass = Bits{1} << 32;
// In place of the parent of a node that has found a winning move.
constexpr Bits kWon = ~Bits{0};

Lanes places(int first, Lanes discs) {
  return kLaneNumbers + first + choose(nonzero(discs), Lanes{}, all(kAfterPass));
}

}  // namespace

void WideSolver::Level::grow(int nodes) {
  // An odd number of cache lines keeps the columns from competing for the same ones.
  const int capacity = (2 * nodes + 256) / 16 * 16 + 8;
  std::vector<Bits> columns(5 * capacity);
  Bits* to = columns.data();
  for (Bits** column : {&player, &opponent, &parent, &untried, &surprised}) {
    if (capacity_) std::copy_n(*column, capacity_, to);
    *column = std::exchange(to, to + capacity);
  }
  columns_ = std::move(columns);
  capacity_ = capacity;
}

[[gnu::always_inline]] inline void WideSolver::Level::put(int at, Mask kept, Boards boards,
                                                          Lanes parents) {
  store(player + at, packed(kept, boards.player));
  store(opponent + at, packed(kept, boards.opponent));
  store(parent + at, packed(kept, parents));
}

std::span<const Bits> WideSolver::losers(std::span<const Board> boards, int alpha,
                                         std::uint64_t& nodes) {
  Level& level = levels_[0];
  level.reserve(level.size = boards.size());
  Question question = {kMostSmallEmpties, alpha};
  for (int at = 0; at < level.size; ++at) {
    level.player[at] = boards[at].player;
    level.opponent[at] = boards[at].opponent;
    level.parent[at] = at;
    question.empties = std::min(question.empties, boards[at].empties());
  }
  prove_won(level, question);
  nodes += std::exchange(nodes_, 0);
  return {level.surprised, std::size_t(level.surprises)};
}

// Takes out the nodes that need no search, and finds the moves of the others.
template <bool kExpectedAbove>
void WideSolver::screen(Level& level, Question question) {
  const Lanes alpha = all(question.alpha);
  const bool look_for_ceiling = question.alpha >= std::max(3, question.empties);
  const int size = level.size;
  int kept = 0, surprises = 0;
  nodes_ += size;
  for (int at = 0; at < size; at += kLanes) {
    const Boards boards = level.boards(at);
    const Lanes marked = load(level.parent + at), parents = marked & ~kAfterPass;
    const Mask present = first_lanes(size - at);
    Mask open = present, above = 0;
    if (question.empties <= 2) {
      open &= nonzero(count(boards.empty()) ^ 2);
      if (open != present) above = ~open & greater(score_of_two(boards), alpha);
    }
    if (open) {
      const Lanes legal = boards.moves();
      if (const Mask over = open & nonzero(marked & kAfterPass) & ~nonzero(legal)) {
        above |= over & greater(boards.final_score(), alpha);
        open ^= over;
      }
      const auto can_exceed = [&](Lanes lost) { return greater(64 - 2 * count(lost), alpha); };
      if (look_for_ceiling && open & ~can_exceed(boards.opponent)) {
        open &= can_exceed(stable_discs(boards.opponent, boards.empty()));
      }
      level.put(kept, open, boards, parents);
      store(level.untried + kept, packed(open, legal));
      kept += count(open);
    }
    const Mask surprised = present & ~open & (kExpectedAbove ? ~above : above);
    store(level.surprised + surprises, packed(surprised, parents));
    surprises += count(surprised);
  }
  level.size = kept;
  level.surprises = surprises;
}

void WideSolver::prove_won(Level& level, Question question) {
  Level& next = (&level)[1];
  screen<true>(level, question);
  const int size = level.size;
  if (!size) return;
  next.reserve(next.size = size);
  for (int at = 0; at < size; at += kLanes) {
    const Boards boards = level.boards(at);
    const Lanes untried = choose(first_lanes(size - at), load(level.untried + at), Lanes{});
    const Lanes disc = most_promising(boards, untried, question.empties);
    const Boards after = boards.after(disc);
    store(level.untried + at, untried ^ disc);
    store(next.player + at, after.player);
    store(next.opponent + at, after.opponent);
    store(next.parent + at, places(at, disc));
  }
  prove_lost(next, question.next());

  // Few moves fail, so going on with the others here would leave the vectors nearly empty.
  for (const Bits at : std::span(next.surprised, next.surprises)) {
    if (!wins_by_another_move(level, at, question.alpha)) {
      level.surprised[level.surprises++] = level.parent[at];
    }
  }
}

bool WideSolver::wins_by_another_move(const Level& level, int at, int alpha) {
  MoveList list({level.player[at], level.opponent[at]}, level.untried[at]);
  if (list.size() > 1) {
    for (Candidate& move : list) move.promise = -burden(move.next);
  }
  while (list.size()) {
    if (!narrow_.is_above(list.take_best().next, ~alpha, nodes_)) return true;
  }
  return false;
}

void WideSolver::prove_lost(Level& level, Question question) {
  Level& next = (&level)[1];
  screen<false>(level, question);
  const int size = level.size;
  if (!size) return;
  int made = 0;
  for (int at = 0; at < size; at += kLanes) {
    next.reserve(made + kLanes * kMostSmallEmpties);
    const Boards boards = level.boards(at);
    Mask moving = first_lanes(size - at);
    Lanes untried = choose(moving, load(level.untried + at), Lanes{});
    const Lanes parents = places(at, untried);
    for (; moving; moving = nonzero(untried)) {
      const Lanes disc = lowest(untried);
      untried ^= disc;
      next.put(made, moving, boards.after(disc), parents);
      made += count(moving);
    }
  }
  next.size = made;
  prove_won(next, question.next());

  // A node that should lose is a surprise as soon as one of its moves is.
  for (const Bits at : std::span(next.surprised, next.surprises)) {
    const Bits parent = std::exchange(level.parent[at], kWon);
    if (parent != kWon) level.surprised[level.surprises++] = parent;
  }
}

}  // namespace outflank

#endif
