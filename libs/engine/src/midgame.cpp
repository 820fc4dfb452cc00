// Principal variation search with ProbCut, down to the evaluation.
#include <algorithm>
#include <cmath>
#include <optional>

#include "searcher.hpp"

namespace outflank {
namespace {

// ProbCut's margin, in standard deviations. Play is as strong anywhere from 1.1 to 1.5.
constexpr float kMidgameSigmas = 1.45f;

// From here up, threads keep out of each other's way.
constexpr int kSharedDepth = 6;

// The share of the evaluation's variance that is left after a search of each depth.
constexpr auto kVarianceLeft = [] {
  std::array<float, 65> left = {1};
  for (int depth = 1; depth < 65; ++depth) left[depth] = 0.85f * left[depth - 1];
  return left;
}();

// The standard deviation between searches of two depths, in 64ths of a disc. It is fitted to
// tournament positions, where the evaluation's error grows as the board fills.
float disagreement(int empties, int shallow, int depth) {
  const float error = kDisc * std::min(7.f, 1.7f + 0.125f * (60 - empties));
  return error * std::sqrt(kVarianceLeft[shallow] - (depth == empties ? 0 : kVarianceLeft[depth]));
}

}  // namespace

int Searcher::evaluate(Board board) {
  ++nodes_;
  // Ordering, ProbCut and the next iteration all ask about the same positions. A slot holds the
  // score in its low 16 bits, under the rest of the check.
  const Key here = key_of(board, kFirstSalt);
  std::uint64_t& slot = evaluations_[here.place >> (64 - kLog2Evaluations)];
  if ((slot ^ here.check) >> 16 == 0) return std::int16_t(slot);
  const Bits legal = moves(board), replies = moves(board.passed());
  const int score = legal     ? network_.evaluate(board, legal, replies)
                    : replies ? -network_.evaluate(board.passed(), replies, legal)
                              : board.final_score() * kDisc;
  slot = here.check >> 16 << 16 | std::uint16_t(score);
  return score;
}

int Searcher::estimate_one_ply(Board board, Bits legal, int beta) {
  // Corners are the likeliest to end the loop early, and the squares beside them the least.
  constexpr Bits risky = neighbours(kCorners);
  int best = -kInfinity;
  for (Bits group : {kCorners, ~(kCorners | risky), risky}) {
    for (int square : each(legal & group)) {
      best = std::max(best, -evaluate(play(board, square)));
      if (best >= beta) return best;
    }
  }
  return best;
}

// ProbCut: 1 if a shallow search shows that one of `depth` would very likely reach beta, -1 if it
// would very likely stay at or below alpha, and 0 if it is too close to call.
int Searcher::probable_side(Board board, int depth, int alpha, int beta, float sigmas) {
  const int empties = board.empties();
  const int guess = evaluate(board);
  const int wide = int(1.15f * sigmas * disagreement(empties, 0, depth));
  if (guess - wide >= beta) return 1;
  if (guess + wide <= alpha) return -1;
  if (depth < 3) return 0;

  const int shallow = depth == empties ? (depth - 6) / 3 : (depth + 1) / 3;
  const int margin = int(sigmas * disagreement(empties, shallow, depth));
  if (const int high = beta + margin; guess >= beta && high < 64 * kDisc) {
    if (estimate(board, shallow, high - 1, high) >= high) return 1;
  }
  if (const int low = alpha - margin; guess <= alpha && low > -64 * kDisc) {
    if (estimate(board, shallow, low, low + 1) <= low) return -1;
  }
  return 0;
}

void Searcher::order_midgame(MoveList& list, int depth, int alpha) {
  for (Candidate& move : list) crew_.estimates.prefetch(key(move.next));
  const int lookahead = depth >= 13 ? 2 : depth >= 9 ? 1 : 0;
  for (Candidate& move : list) {
    move.promise = -estimate(move.next, lookahead, -kInfinity, -alpha + 8 * kDisc) -
                   count(moves(move.next)) * kDisc / 2;
  }
}

int Searcher::estimate(Board board, int depth, int alpha, int beta) {
  if (depth <= 0) return evaluate(board);
  ++nodes_;
  Bits legal = moves(board);
  if (!legal) {
    if (!moves(board.passed())) return board.final_score() * kDisc;
    return -estimate(board.passed(), depth, -beta, -alpha);
  }
  const bool principal = beta - alpha > 1;
  if (depth == 1) {
    const int side = principal ? 0 : probable_side(board, depth, alpha, beta, kMidgameSigmas);
    return side > 0 ? beta : side < 0 ? alpha : estimate_one_ply(board, legal, beta);
  }
  poll();

  const Key here = key(board);
  const Entry known = crew_.estimates.find(here, depth);
  if (known.lower >= beta || known.lower == known.upper) return known.lower;
  if (known.upper <= alpha) return known.upper;
  if (!principal) {
    if (const int side = probable_side(board, depth, alpha, beta, kMidgameSigmas)) {
      return side > 0 ? beta : alpha;
    }
  }

  std::optional<Visit> visit;
  if (crew_.is_several() && depth >= kSharedDepth) visit.emplace(crew_, here);
  int best = -kInfinity, best_square = kNoSquare;
  const auto attempt = [&](Board next, int square) {
    const int floor = std::max(alpha, best);
    int score = floor + 1;
    const bool scouted = best_square != kNoSquare || !principal;
    if (scouted) score = -estimate(next, depth - 1, -floor - 1, -floor);
    if (!scouted || (score > floor && score < beta)) {
      score = -estimate(next, depth - 1, -beta, -floor);
    }
    if (score > best) best = score, best_square = square;
  };
  if (const int hinted = known.square; hinted != kNoSquare && legal & bit(hinted)) {
    attempt(play(board, hinted), hinted);
    legal ^= bit(hinted);
  }
  if (best < beta && legal) {
    MoveList list(board, legal);
    if (list.size() > 1) order_midgame(list, depth, alpha);
    while (best < beta && list.size()) {
      const bool needs_all = visit && depth > kSharedDepth && best_square != kNoSquare;
      const Candidate move = needs_all ? take_unmarked(list) : list.take_best();
      attempt(move.next, move.square);
    }
  }
  crew_.estimates.store(here, depth, depth, alpha, beta, best, best_square);
  return best;
}

}  // namespace outflank
