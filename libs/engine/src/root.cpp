// Iterative deepening: ever deeper estimates, then ever surer endings, until a limit is reached.
#include <algorithm>
#include <random>

#include "search.hpp"

namespace outflank {
namespace {

constexpr int kNodesPerPoll = 2048;

// The even number of discs nearest to an estimate. Every final score is even.
int nearest_score(int estimate) {
  return std::clamp((estimate + 65 * kDisc) / (2 * kDisc) * 2 - 64, -64, 64);
}

}  // namespace

Search::Search(const Network& network, int log2_bytes)
    : network_(network),
      estimates_(log2_bytes - 1),
      endings_(log2_bytes),
      shallow_(1 << kLog2ShallowEntries),
      evaluations_(1 << kLog2Evaluations) {}

void Search::forget() { salt_ = salt_ * 6364136223846793005 + 1442695040888963407; }

void Search::check_limits() {
  next_poll_ = nodes_ + kNodesPerPoll;
  if (cancelled.load(std::memory_order_relaxed)) throw Cancelled{};
  if (!binding_) return;
  const std::chrono::duration<double> spent = Clock::now() - started_;
  if (spent.count() > binding_->seconds || nodes_ > binding_->nodes) throw OutOfTime{};
}

Value Search::best_move(Board board, const Limits& limits) {
  return deepen(board, limits, false).front().value;
}

std::vector<Value> Search::all_moves(Board board, const Limits& limits) {
  std::vector<Value> values;
  for (const RootMove& move : deepen(board, limits, true)) values.push_back(move.value);
  std::ranges::stable_sort(values, std::greater{}, &Value::score);
  return values;
}

Search::RootMoves Search::deepen(Board board, const Limits& limits, bool every_move) {
  started_ = Clock::now();
  binding_ = nullptr;
  nodes_ = next_poll_ = 0;
  estimates_.grow_older();
  endings_.grow_older();

  const int empties = board.empties();
  const bool must_solve = empties <= limits.exact_empties;
  std::minstd_rand random(limits.seed % std::minstd_rand::modulus);
  RootMoves list;
  for (int square : each(moves(board))) {
    const Board next = play(board, square);
    const int bonus = limits.variety ? random() % limits.variety : 0;
    list.push_back({next, bonus, {square, -evaluate(next), 1, false}});
  }
  std::ranges::stable_sort(list, std::greater{},
                           [](const RootMove& move) { return move.value.score + move.bonus; });

  // Beyond this depth an estimate costs as much as a selective ending, and says less.
  const int last_depth = must_solve ? empties - 12 : std::min(limits.max_depth, empties - 8);
  try {
    for (int depth = 2; depth <= last_depth; ++depth) {
      if (!must_solve && depth > limits.min_depth) {
        if (list.size() == 1 && !every_move) return list;
        binding_ = &limits;
      }
      every_move ? estimate_each(list, depth) : estimate_best(list, depth);
    }
    if (!must_solve) {
      if (limits.max_depth < empties) return list;
      binding_ = &limits;
    }
    for (confidence_ = 0; confidence_ <= kCertain; ++confidence_) {
      // With no clock to answer to, a selective pass is only worth the move ordering it leaves.
      if (must_solve && confidence_ < kCertain && empties < 18 + 4 * confidence_) continue;
      every_move ? solve_each(list, empties) : solve_best(list, empties);
    }
  } catch (const OutOfTime&) {
    // Each pass changes the list only by finished results, so a pass cut short still counts.
  }
  return list;
}

// Leaves the best move first, and the former favourites after it.
void Search::estimate_best(RootMoves& list, int depth) {
  RootMove& favourite = list.front();
  for (int width = 2 * kDisc, guess = favourite.value.score;; width *= 2) {
    const int alpha = std::max(guess - width, -kInfinity),
              beta = std::min(guess + width, kInfinity);
    guess = -estimate(favourite.next, depth - 1, -beta, -alpha);
    if (guess > alpha && guess < beta) {
      favourite.value = {favourite.value.square, guess, depth, false};
      break;
    }
  }
  for (auto move = list.begin() + 1; move != list.end(); ++move) {
    const int bar = list.front().value.score + list.front().bonus - move->bonus;
    if (-estimate(move->next, depth - 1, -bar - 1, -bar) <= bar) continue;
    const int score = -estimate(move->next, depth - 1, -kInfinity, -bar);
    if (score <= bar) continue;
    move->value = {move->value.square, score, depth, false};
    std::rotate(list.begin(), move, move + 1);
  }
}

void Search::estimate_each(RootMoves& list, int depth) {
  RootMoves pass = list;
  for (RootMove& move : pass) {
    move.value.score = -estimate(move.next, depth - 1, -kInfinity, kInfinity);
    move.value.depth = depth;
  }
  list = pass;  // values are comparable only at one depth
}

// Null-window searches close in on the score from a guess, each starting where the last ended.
void Search::solve_best(RootMoves& list, int empties) {
  int lower = -66, upper = 64;
  for (int guess = nearest_score(list.front().value.score); lower < upper;) {
    const int alpha = std::clamp(guess, lower + 2, upper) - 1;
    guess = -66;
    for (auto move = list.begin(); move != list.end() && guess <= alpha; ++move) {
      guess = std::max(guess, -solve(move->next, empties - 1, ~alpha));
      if (guess > alpha) {
        move->value = {move->value.square, guess * kDisc, empties, false};
        std::rotate(list.begin(), move, move + 1);
      }
    }
    (guess > alpha ? lower : upper) = guess;
  }
  list.front().value.exact = confidence_ == kCertain;
}

void Search::solve_each(RootMoves& list, int empties) {
  RootMoves pass;
  for (const RootMove& move : list) {
    RootMoves alone = {move};
    solve_best(alone, empties);
    pass.push_back(alone.front());
  }
  list = pass;
}

}  // namespace outflank
