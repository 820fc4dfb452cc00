// Principal variation search down to the evaluation. It leaves out positions that are probably
// decided (ProbCut), and moves whose hunch is poor. The constants are tuned by self-play.
#include <algorithm>
#include <cmath>
#include <optional>

#include "searcher.hpp"

namespace outflank {
namespace {

// ProbCut's margin in standard deviations, and its multiples for a cut by the evaluation alone and
// for the last move of a line.
constexpr float kMidgameSigmas = 1.06f;
constexpr float kUnsearchedMargin = 1.8f;
constexpr float kLastMoveMargin = 0.75f;

// The most doubt that a move may be in and still be searched: as the last of a line, as the one
// before, more for each depth beyond, and more on the principal variation.
constexpr int kLastDoubt = 16, kEarlierDoubt = 36, kDoubtPerDepth = 10, kPrincipalDoubt = 22;
// From this depth, a later move is first searched less deeply: by one for each so much doubt.
constexpr int kReducedDepth = 5, kDoubtPerReduction = 13;

// Below this depth, hunches alone order the moves.
constexpr int kEvaluatedOrderDepth = 4;
// From this depth, a shallow search takes the evaluation's place in the order.
constexpr int kSearchedOrderDepth = 13;
// In 64ths of a disc: what each reply and each point of doubt count against a move in the order.
constexpr int kReplyCost = 13, kDoubtCost = 4;

// The network knows next to nothing of wipeouts. So a side with this few discs is checked for one,
// and with very few it is never taken to be safe without a search.
constexpr int kFewDiscs = 8, kVeryFewDiscs = 3;

// From here up, threads keep out of each other's way.
constexpr int kSharedDepth = 6;

// The share of the evaluation's variance that is left after a search of each depth.
constexpr auto kVarianceLeft = [] {
  std::array<float, 65> left = {1};
  for (int depth = 1; depth < 65; ++depth) left[depth] = 0.85f * left[depth - 1];
  return left;
}();

// The standard deviation between searches of two depths, in 64ths of a disc. The evaluation's
// error grows as the board fills.
float disagreement(int empties, int shallow, int depth) {
  const float error = kDisc * std::min(7.f, 4.7f + (36 - empties) / 13.f);
  return error * std::sqrt(kVarianceLeft[shallow] - (depth == empties ? 0 : kVarianceLeft[depth]));
}

int most_doubt(int depth, bool principal) {
  const int doubt = depth == 1 ? kLastDoubt : kEarlierDoubt + kDoubtPerDepth * (depth - 2);
  return doubt + principal * kPrincipalDoubt;
}

int reduction_of(const Candidate& move, int depth) {
  return depth < kReducedDepth ? 0 : std::min(depth - 2, move.doubt / kDoubtPerReduction);
}

bool can_wipe_out(Board board, Bits legal) {
  if (count(board.opponent) > kFewDiscs) return false;
  for (int square : each(legal)) {
    if (!play(board, square).player) return true;
  }
  return false;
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

Shortlist Searcher::shortlist(Board board, Bits legal, Bits untried, int doubt) const {
  Shortlist list(network_.hunches(board, legal, moves(board.passed())), legal);
  list.narrow(untried, doubt);
  return list;
}

int Searcher::estimate_one_ply(Board board, Bits legal, int beta, int doubt) {
  if (count(legal) == 1) return -evaluate(play(board, first(legal)));
  Shortlist list = shortlist(board, legal, legal, doubt);
  int best = -kInfinity;
  while (best < beta && list.size()) {
    best = std::max(best, -evaluate(play(board, list.take_best().square)));
  }
  return best;
}

// ProbCut: 1 if a shallow search shows that one of `depth` would very likely reach beta, -1 if it
// would very likely stay at or below alpha, and 0 if it is too close to call.
int Searcher::probable_side(Board board, int depth, int alpha, int beta, float sigmas) {
  if (count(board.player) <= kVeryFewDiscs) return 0;
  const int empties = board.empties();
  const int guess = evaluate(board);
  const int wide = int(kUnsearchedMargin * sigmas * disagreement(empties, 0, depth));
  if (guess - wide >= beta) return 1;
  if (guess + wide <= alpha) return -1;
  if (depth < 3) return 0;

  const int shallow = depth == empties ? (depth - 6) / 3 : 2 * (depth + 1) / 5;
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
  if (depth < kEvaluatedOrderDepth) return;
  const int lookahead = depth >= kSearchedOrderDepth + 4 ? 2 : depth >= kSearchedOrderDepth ? 1 : 0;
  for (Candidate& move : list) {
    const int cost = kReplyCost * count(moves(move.next)) + kDoubtCost * move.doubt;
    move.promise = -estimate(move.next, lookahead, -kInfinity, -alpha + 8 * kDisc) - cost;
  }
}

int Searcher::estimate(Board board, int depth, int alpha, int beta) {
  if (depth <= 0) return evaluate(board);
  ++nodes_;
  const Bits legal = moves(board);
  if (!legal) {
    if (!moves(board.passed())) return board.final_score() * kDisc;
    return -estimate(board.passed(), depth, -beta, -alpha);
  }
  if (can_wipe_out(board, legal)) return 64 * kDisc;
  const bool principal = beta - alpha > 1;
  const int doubt = most_doubt(depth, principal);
  if (depth == 1) {
    const int side =
        principal ? 0 : probable_side(board, depth, alpha, beta, kLastMoveMargin * kMidgameSigmas);
    return side > 0 ? beta : side < 0 ? alpha : estimate_one_ply(board, legal, beta, doubt);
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
  const auto attempt = [&](Board next, int square, int reduction) {
    const int floor = std::max(alpha, best);
    int score = floor + 1;
    const bool scouted = best_square != kNoSquare || !principal;
    if (reduction > 0) score = -estimate(next, depth - 1 - reduction, -floor - 1, -floor);
    if (scouted && score > floor) score = -estimate(next, depth - 1, -floor - 1, -floor);
    if (!scouted || (score > floor && score < beta)) {
      score = -estimate(next, depth - 1, -beta, -floor);
    }
    if (score > best) best = score, best_square = square;
  };
  Bits untried = legal;
  if (const int hinted = known.square; hinted != kNoSquare && legal & bit(hinted)) {
    attempt(play(board, hinted), hinted, 0);
    untried ^= bit(hinted);
  }
  if (best < beta && untried) {
    MoveList list(board, shortlist(board, legal, untried, doubt));
    if (list.size() > 1) order_midgame(list, depth, alpha);
    while (best < beta && list.size()) {
      const bool needs_all = visit && depth > kSharedDepth && best_square != kNoSquare;
      const Candidate move = needs_all ? take_unmarked(list) : list.take_best();
      attempt(move.next, move.square, best_square == kNoSquare ? 0 : reduction_of(move, depth));
    }
  }
  crew_.estimates.store(here, depth, depth, alpha, beta, best, best_square);
  return best;
}

}  // namespace outflank
