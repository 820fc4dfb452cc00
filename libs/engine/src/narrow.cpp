#include "narrow.hpp"

namespace outflank {

int NarrowSolver::solve(Board board, Bits legal, int empties, int alpha, std::uint64_t& nodes) {
  ++nodes;
  if (!legal) {
    const Bits replies = moves(board.passed());
    return replies ? -solve(board.passed(), replies, empties, ~alpha, nodes) : board.final_score();
  }
  if (const int ceiling = score_ceiling(board, empties, alpha); ceiling <= alpha) return ceiling;
  Known& entry = entry_for(board);
  Known known = {board, -64, 64, kNoSquare};
  if (entry.board == board) {
    if (entry.lower > alpha) return entry.lower;
    if (entry.upper <= alpha) return entry.upper;
    known = entry;
  }

  const Bits odd = odd_quadrants(board.empty());
  Bits replies[64];
  MoveList list(board, legal);
  // Fastest first: the fewer replies a move leaves, the smaller the tree below it.
  for (Candidate& move : list) {
    const Bits left = replies[move.square] = moves(move.next);
    const Bits disc = bit(move.square);
    move.promise = -16 * (count(left) + count(left & kCorners)) - 3 * frontier(move.next) +
                   4 * (count(disc & odd) + count(disc & kCorners)) +
                   kTryFirst * (move.square == known.square);
  }
  int best = kNoMove;
  while (best <= alpha && list.size()) {
    const Candidate move = list.take_best();
    const int score =
        empties - 1 == kFewEmpties
            ? -solve_few<kFewEmpties>(move.next, ~alpha, odd ^ kQuadrantOf[move.square], nodes)
            : -solve(move.next, replies[move.square], empties - 1, ~alpha, nodes);
    if (score > best) best = score, known.square = move.square;
  }
  (best > alpha ? known.lower : known.upper) = best;
  entry = known;
  return best;
}

}  // namespace outflank
