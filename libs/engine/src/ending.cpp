// Null-window search to the end of the game. The nearer the end, the less is spent on each node.
#include <algorithm>

#include "last_squares.hpp"
#include "search.hpp"

namespace outflank {
namespace {

constexpr int kDeepEmpties = 11;       // from here up: the large table, and ordering by evaluation
constexpr int kSelectiveEmpties = 12;  // from here up: ProbCut, unless the search is to be certain
constexpr int kTryFirst = 1 << 20;

// The mover's discs that touch an empty square after a move: each may give the opponent a move.
int frontier(Board next) { return count(neighbours(next.empty()) & next.opponent); }

}  // namespace

int Search::solve(Board board, int empties, int alpha) {
  if (empties >= kDeepEmpties) return solve_deep(board, empties, alpha);
  if (empties > kFewEmpties) return solve_shallow(board, moves(board), empties, alpha);
  return solve_last(board, alpha, nodes_);
}

int Search::solve_shallow(Board board, Bits legal, int empties, int alpha) {
  ++nodes_;
  if (!legal) {
    const Bits replies = moves(board.passed());
    return replies ? -solve_shallow(board.passed(), replies, empties, ~alpha) : board.final_score();
  }
  if (const int ceiling = score_ceiling(board, empties, alpha); ceiling <= alpha) return ceiling;
  ShallowEntry& entry = shallow_entry(board);
  ShallowEntry known = {board, -64, 64, kNoSquare, std::uint32_t(salt_)};
  if (entry.board == board && entry.salt == known.salt) {
    if (entry.lower > alpha) return entry.lower;
    if (entry.upper <= alpha) return entry.upper;
    known = entry;
  }

  const Bits odd = odd_quadrants(board.empty());
  MoveList list(board, legal);
  // Fastest first: the fewer replies a move leaves, the smaller the tree below it.
  for (Candidate& move : list) {
    move.replies = moves(move.next);
    const Bits disc = bit(move.square);
    move.promise = -16 * (count(move.replies) + count(move.replies & kCorners)) -
                   3 * frontier(move.next) + 4 * (count(disc & odd) + count(disc & kCorners)) +
                   kTryFirst * (move.square == known.square);
  }
  int best = kNoMove;
  while (best <= alpha && list.size()) {
    const Candidate move = list.take_best();
    const int score =
        empties - 1 == kFewEmpties
            ? -solve_few<kFewEmpties>(move.next, ~alpha, odd ^ kQuadrantOf[move.square], nodes_)
            : -solve_shallow(move.next, move.replies, empties - 1, ~alpha);
    if (score > best) best = score, known.square = move.square;
  }
  (best > alpha ? known.lower : known.upper) = best;
  entry = known;
  return best;
}

// The move to try first is one that is likely to win and has a small tree. One reply fewer is worth
// nearly three discs of evaluation.
void Search::order_ending(MoveList& list, int empties, int alpha) {
  const int lookahead = std::max(0, (empties - 15) / 2);
  for (Candidate& move : list) {
    const int score = -estimate(move.next, lookahead, -kInfinity, (12 - alpha) * kDisc);
    const Bits replies = moves(move.next);
    const int burden = 11 * count(replies) + 4 * count(replies & kCorners) + frontier(move.next);
    move.promise = score - burden * kDisc / 4;
  }
}

int Search::solve_deep(Board board, int empties, int alpha) {
  ++nodes_;
  poll();
  Bits legal = moves(board);
  if (!legal) {
    return moves(board.passed()) ? -solve_deep(board.passed(), empties, ~alpha)
                                 : board.final_score();
  }
  if (const int ceiling = score_ceiling(board, empties, alpha); ceiling <= alpha) return ceiling;
  const int confidence = empties >= kSelectiveEmpties ? confidence_ : kCertain;
  const Key here = key(board);
  int hinted = kNoSquare;
  if (const Entry* entry = endings_.find(here)) {
    if (entry->quality >= confidence) {
      if (entry->lower > alpha) return entry->lower;
      if (entry->upper <= alpha) return entry->upper;
    }
    hinted = entry->square;
  }
  if (confidence != kCertain) {
    // Scores are even, so the odd number between the two outcomes is the line to be clear of.
    const int line = alpha | 1;
    const int side =
        probable_side(board, empties, line * kDisc, line * kDisc, kEndingSigmas[confidence]);
    if (side) return std::clamp(line + side, -64, 64);
  }

  int best = kNoMove, best_square = kNoSquare;
  if (hinted != kNoSquare && legal & bit(hinted)) {
    best = -solve(play(board, hinted), empties - 1, ~alpha);
    best_square = hinted;
    legal ^= bit(hinted);
  }
  if (best <= alpha && legal) {
    MoveList list(board, legal);
    if (empties > kDeepEmpties) {
      for (Candidate& move : list) endings_.prefetch(key(move.next));
    }
    if (list.size() > 1) order_ending(list, empties, alpha);
    if (empties > kDeepEmpties) {
      // A move that the table already knows to be good enough makes the others needless.
      for (Candidate& move : list) {
        const Entry* entry = endings_.find(key(move.next));
        if (entry && entry->quality >= confidence && -entry->upper > alpha)
          move.promise = kTryFirst;
      }
    }
    while (best <= alpha && list.size()) {
      const Candidate move = list.take_best();
      const int score = -solve(move.next, empties - 1, ~alpha);
      if (score > best) best = score, best_square = move.square;
    }
  }
  endings_.store(here, confidence, empties, alpha, alpha + 1, best, best_square);
  return best;
}

}  // namespace outflank
