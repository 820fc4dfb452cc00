// Null-window search to the end of the game, one position at a time. It hands on the endings that
// are small or clearly lost.
#include <algorithm>

#include "searcher.hpp"
#include "stability.hpp"

namespace outflank {
namespace {

constexpr int kLargeEmpties = 11;      // from here up: the table, and ordering by evaluation
constexpr int kSelectiveEmpties = 12;  // from here up: ProbCut, unless the search is to be certain
constexpr int kSharedEmpties = 17;     // from here up: threads keep out of each other's way
// An evaluation this far from the line is seldom on the wrong side of it.
constexpr int kClearMargin = 7 * kDisc;
// In nodes: about what a small ending takes when it may be close.
constexpr int kSmallEndingCharge = 300;

// A selective pass leaves out the moves that are in more doubt than this.
int most_ending_doubt(int empties, int confidence) {
  return 59 + 3 * (empties - kSelectiveEmpties) / 2 + kHunchUnit * confidence;
}

}  // namespace

int Searcher::solve(Board board, int empties, int alpha) {
  if (empties < kLargeEmpties) {
    charged_ += kSmallEndingCharge;
    return line_of(alpha) + (small_.is_above(board, alpha) ? 1 : -1);
  }
  ++nodes_;
  poll();
  const Bits legal = moves(board);
  if (!legal) {
    return moves(board.passed()) ? -solve(board.passed(), empties, ~alpha) : board.final_score();
  }
  if (const int ceiling = score_ceiling(board, empties, alpha); ceiling <= alpha) return ceiling;
  const int confidence = empties >= kSelectiveEmpties ? confidence_ : kCertain;
  const Entry known = crew_.endings.find(key(board), confidence);
  if (known.lower > alpha) return known.lower;
  if (known.upper <= alpha) return known.upper;

  const int line = line_of(alpha);
  if (confidence != kCertain) {
    const int side =
        probable_side(board, empties, line * kDisc, line * kDisc, kEndingSigmas[confidence]);
    if (side) return std::clamp(line + side, -64, 64);
  }
  const int margin = lead(board, alpha);
  if (confidence == kCertain && empties <= kMostSweptEmpties && margin < -kClearMargin &&
      sweep(board, empties, alpha)) {
    return line - 1;
  }
  const bool should_lose = margin < -2 * kDisc;
  return crew_.is_several() && empties >= kSharedEmpties
             ? solve_in_company(board, legal, empties, alpha, known.square, should_lose)
             : solve_large(board, legal, empties, alpha, known.square, should_lose);
}

// The move to try first is one that is likely to win and has a small tree.
void Searcher::order_ending(MoveList& list, int empties, int alpha) {
  const int lookahead = std::max(0, (empties - 16) / 2);
  for (Candidate& move : list) {
    move.promise =
        -estimate(move.next, lookahead, -kInfinity, (12 - alpha) * kDisc) - burden(move.next);
  }
}

int Searcher::solve_large(Board board, Bits legal, int empties, int alpha, int hinted,
                          bool should_lose) {
  const int confidence = empties >= kSelectiveEmpties ? confidence_ : kCertain;
  const bool shared = crew_.is_several() && empties > kSharedEmpties;
  const Bits all = legal;
  int best = kNoMove, best_square = kNoSquare;
  const auto attempt = [&](Board next, int square) {
    const int score = -solve(next, empties - 1, ~alpha);
    if (score > best) best = score, best_square = square;
  };
  if (hinted != kNoSquare && legal & bit(hinted) && !(shared && should_lose)) {
    attempt(play(board, hinted), hinted);
    legal ^= bit(hinted);
  }
  if (best <= alpha && legal) {
    MoveList list =
        confidence == kCertain
            ? MoveList(board, legal)
            : MoveList(board, shortlist(board, all, legal, most_ending_doubt(empties, confidence)));
    for (Candidate& move : list) crew_.endings.prefetch(key(move.next));
    if (list.size() > 1) order_ending(list, empties, alpha);
    // A move that the table already knows to be good enough makes the others needless.
    for (Candidate& move : list) {
      if (-crew_.endings.find(key(move.next), confidence).upper > alpha) move.promise = kTryFirst;
    }
    while (best <= alpha && list.size()) {
      const bool needs_all = should_lose || best != kNoMove;
      const Candidate move = shared && needs_all ? take_unmarked(list) : list.take_best();
      attempt(move.next, move.square);
    }
  }
  crew_.endings.store(key(board), confidence, empties, alpha, alpha + 1, best, best_square);
  return best;
}

int Searcher::solve_in_company(Board board, Bits legal, int empties, int alpha, int hinted,
                               bool should_lose) {
  const Visit visit(crew_, key(board));
  const std::size_t question = open_.size();
  open_.push_back({key(board), alpha});
  int score;
  try {
    score = solve_large(board, legal, empties, alpha, hinted, should_lose);
  } catch (const Settled& settled) {
    if (settled.question != question) throw;
    score = settled.score;
  }
  open_.resize(question);
  return score;
}

// Another thread may have found a move that makes this one's work needless.
void Searcher::leave_what_is_settled() {
  for (std::size_t question = 0; question < open_.size(); ++question) {
    const auto [position, alpha] = open_[question];
    const Entry known = crew_.endings.find(position, confidence_);
    if (known.lower > alpha) throw Settled{question, known.lower};
  }
}

}  // namespace outflank
