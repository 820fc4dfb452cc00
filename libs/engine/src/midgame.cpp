// Principal variation search with ProbCut, down to the evaluation.
#include <algorithm>
#include <cmath>

#include "search.hpp"

namespace outflank {
namespace {

constexpr float kMidgameSigmas = 1.2f;

// How far a search of `depth` typically ends from one of `shallow`, in 64ths of a disc.
float disagreement(int empties, int shallow, int depth) {
  const float phase = std::min(4.2f, 1.2f + 0.085f * (60 - empties));
  return kDisc * phase * (0.55f + 0.045f * std::min(depth - shallow, 14)) / (1 + 0.06f * shallow);
}

}  // namespace

int Search::evaluate(Board board) {
  ++nodes_;
  const Bits legal = moves(board), replies = moves(board.passed());
  if (legal) return network_.evaluate(board, legal, replies);
  return replies ? -network_.evaluate(board.passed(), replies, legal) : board.final_score() * kDisc;
}

int Search::estimate_one_ply(Board board, Bits legal, int beta) {
  // Corners are the likeliest to end the loop early, and the squares beside them the least.
  constexpr Bits beside_corners = spread(kCorners) ^ kCorners;
  int best = -kInfinity;
  for (Bits group : {kCorners, ~spread(kCorners), beside_corners}) {
    for (int square : each(legal & group)) {
      best = std::max(best, -evaluate(play(board, square)));
      if (best >= beta) return best;
    }
  }
  return best;
}

// ProbCut: 1 if a shallow search shows that one of `depth` would very likely reach beta, -1 if it
// would very likely stay at or below alpha, and 0 if it is too close to call.
int Search::probable_side(Board board, int depth, int alpha, int beta, float sigmas) {
  const int empties = board.empties();
  const int guess = evaluate(board);
  const int wide = int(1.25f * sigmas * disagreement(empties, 0, depth));
  if (guess - wide >= beta) return 1;
  if (guess + wide <= alpha) return -1;
  if (depth < 4) return 0;

  const int shallow = depth == empties ? (depth - 6) / 3 : depth / 4 * 2 - (depth & 1);
  const int margin = int(sigmas * disagreement(empties, shallow, depth));
  if (const int high = beta + margin; guess >= beta && high < 64 * kDisc) {
    if (estimate(board, shallow, high - 1, high) >= high) return 1;
  }
  if (const int low = alpha - margin; guess <= alpha && low > -64 * kDisc) {
    if (estimate(board, shallow, low, low + 1) <= low) return -1;
  }
  return 0;
}

void Search::order_midgame(MoveList& list, int depth, int alpha) {
  for (Candidate& move : list) estimates_.prefetch(key(move.next));
  const int lookahead = depth >= 12 ? 2 : depth >= 8 ? 1 : 0;
  for (Candidate& move : list) {
    move.promise = -estimate(move.next, lookahead, -kInfinity, -alpha + 8 * kDisc) -
                   freedom(moves(move.next)) * kDisc / 4;
  }
}

int Search::estimate(Board board, int depth, int alpha, int beta) {
  if (depth <= 0) return evaluate(board);
  ++nodes_;
  Bits legal = moves(board);
  if (!legal) {
    if (!moves(board.passed())) return board.final_score() * kDisc;
    return -estimate(board.passed(), depth, -beta, -alpha);
  }
  if (depth == 1) return estimate_one_ply(board, legal, beta);
  poll();

  const Key here = key(board);
  const bool principal = beta - alpha > 1;
  int hinted = kNoSquare;
  if (const Entry* entry = estimates_.find(here)) {
    if (entry->quality >= depth) {
      if (entry->lower >= beta || entry->lower == entry->upper) return entry->lower;
      if (entry->upper <= alpha) return entry->upper;
    }
    hinted = entry->square;
  }
  if (!principal) {
    if (const int side = probable_side(board, depth, alpha, beta, kMidgameSigmas)) {
      return side > 0 ? beta : alpha;
    }
  }

  int best = -kInfinity, best_square = kNoSquare;
  const auto attempt = [&](Board next, int square) {
    const int floor = std::max(alpha, best);
    int score = floor + 1;
    const bool scouted = best_square != kNoSquare || !principal;
    if (scouted) score = -estimate(next, depth - 1, -floor - 1, -floor);
    if (!scouted || (score > floor && score < beta))
      score = -estimate(next, depth - 1, -beta, -floor);
    if (score > best) best = score, best_square = square;
  };
  if (hinted != kNoSquare && legal & bit(hinted)) {
    attempt(play(board, hinted), hinted);
    legal ^= bit(hinted);
  }
  if (best < beta && legal) {
    MoveList list(board, legal);
    if (list.size() > 1) order_midgame(list, depth, alpha);
    while (best < beta && list.size()) {
      const Candidate move = list.take_best();
      attempt(move.next, move.square);
    }
  }
  estimates_.store(here, depth, depth, alpha, beta, best, best_square);
  return best;
}

}  // namespace outflank
