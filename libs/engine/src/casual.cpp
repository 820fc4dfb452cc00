#include "casual.hpp"

#include <algorithm>

#include "move_list.hpp"

namespace outflank {
namespace {

int merits(Board board, int empties) {
  const Bits discs = board.player;
  const Bits gives_corner_away = discs & neighbours(kCorners & board.empty());
  const int placement = 8 * kDisc * count(discs & kCorners) + kDisc / 2 * count(discs & kBorder) -
                        4 * kDisc * count(gives_corner_away & ~kBorder) -
                        3 * kDisc / 2 * count(gives_corner_away & kBorder);
  const int mobility = kDisc * count(moves(board));
  // Over the last 16 moves, having discs takes over from being well placed.
  const int early = std::min(empties, 16);
  return ((placement + mobility) * early + kDisc * count(discs) * (16 - early)) / 16;
}

}  // namespace

int rule_of_thumb(Board board) {
  const int empties = board.empties();
  return std::clamp(merits(board, empties) - merits(board.passed(), empties), -63 * kDisc,
                    63 * kDisc);
}

int look_ahead(Board board, int depth, int alpha, int beta, std::uint64_t& nodes) {
  ++nodes;
  const Bits legal = moves(board);
  if (!legal && !moves(board.passed())) return board.final_score() * kDisc;
  if (depth <= 0) return rule_of_thumb(board);
  if (!legal) return -look_ahead(board.passed(), depth, -beta, -alpha, nodes);

  MoveList list(board, legal);
  if (depth > 1) {
    for (Candidate& move : list) move.promise = -rule_of_thumb(move.next);
  }
  int best = -kInfinity;
  while (best < beta && list.size()) {
    const Board next = list.take_best().next;
    best = std::max(best, -look_ahead(next, depth - 1, -beta, -std::max(alpha, best), nodes));
  }
  return best;
}

}  // namespace outflank
