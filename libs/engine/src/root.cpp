// Iterative deepening: ever deeper estimates, then ever surer endings, until a limit is reached.
#include <algorithm>
#include <random>

#include "searcher.hpp"

namespace outflank {
namespace {

// The even number of discs nearest to an estimate. Every final score is even.
int nearest_score(int estimate) {
  return std::clamp((estimate + 65 * kDisc) / (2 * kDisc) * 2 - 64, -64, 64);
}

}  // namespace

void Searcher::tell_crew() {
  crew_.nodes += nodes_ + small_.nodes;
  crew_.work += nodes_ + charged_;
  nodes_ = charged_ = small_.nodes = 0;
}

bool Searcher::has_spent(const Limits& limits, double share) const {
  const std::chrono::duration<double> spent = Clock::now() - started_;
  return spent.count() > share * limits.seconds || work() > share * limits.nodes;
}

void Searcher::check_limits() {
  tell_crew();
  if (crew_.cancelled) throw Cancelled{};
  if (crew_.finished || number_ >= crew_.threads) throw Stopped{};
  if (binding_ && has_spent(*binding_, 1)) throw Stopped{};
  leave_what_is_settled();
}

std::vector<Value> Searcher::deepen(Board board, const Limits& limits, bool every_move) {
  started_ = Clock::now();
  binding_ = nullptr;
  nodes_ = charged_ = small_.nodes = 0;
  open_.clear();
  if (crew_.cancelled) throw Cancelled{};

  std::minstd_rand random(limits.seed % std::minstd_rand::modulus);
  RootMoves list;
  for (int square : each(moves(board))) {
    const Board next = play(board, square);
    const int bonus = limits.variety ? random() % limits.variety : 0;
    list.push_back({next, bonus, {square, -evaluate(next), 1, false}});
  }
  std::ranges::stable_sort(list, std::greater{},
                           [](const RootMove& move) { return move.value.score + move.bonus; });
  try {
    make_passes(list, board.empties(), limits, every_move);
  } catch (const Stopped&) {
    // Each pass changes the list only by finished results, so a pass cut short still counts.
  }
  tell_crew();
  std::vector<Value> values;
  for (const RootMove& move : list) values.push_back(move.value);
  return values;
}

void Searcher::make_passes(RootMoves& list, int empties, const Limits& limits, bool every_move) {
  const bool must_solve = empties <= limits.exact_empties;
  Thrift thrift;
  const auto has_thought_enough = [&] {
    return limits.thrifty && has_spent(limits, thrift.share(list.front().value.score));
  };
  // Beyond this depth an estimate costs as much as a selective ending, and says less.
  const int last_depth = must_solve ? empties - 12 : std::min(limits.max_depth, empties - 5);
  for (int depth = 2; depth <= last_depth; ++depth) {
    if (!must_solve && depth > limits.min_depth) {
      if ((list.size() == 1 && !every_move) || has_thought_enough()) return;
      binding_ = &limits;
    }
    every_move ? estimate_each(list, depth) : estimate_best(list, depth, thrift);
  }
  if (!must_solve) {
    if (limits.max_depth < empties) return;
    binding_ = &limits;
  }
  for (confidence_ = 0; confidence_ <= kCertain; ++confidence_) {
    if (!must_solve && has_thought_enough()) return;
    // With no clock to answer to, a selective pass is only worth the move ordering it leaves.
    if (must_solve && confidence_ < kCertain && empties < 18 + 4 * confidence_) continue;
    every_move ? solve_each(list, empties) : solve_best(list, empties);
  }
}

// Leaves the best move first, and the former favourites after it.
void Searcher::estimate_best(RootMoves& list, int depth, Thrift& thrift) {
  RootMove& favourite = list.front();
  const int former = favourite.value.square;
  const double at_start = work();
  for (int width = 2 * kDisc, guess = favourite.value.score;; width *= 2) {
    const int alpha = std::max(guess - width, -kInfinity),
              beta = std::min(guess + width, kInfinity);
    guess = -estimate(favourite.next, depth - 1, -beta, -alpha);
    if (guess > alpha && guess < beta) {
      favourite.value = {favourite.value.square, guess, depth, false};
      break;
    }
  }
  const double before_rivals = work();
  for (auto move = list.begin() + 1; move != list.end(); ++move) {
    const int bar = list.front().value.score + list.front().bonus - move->bonus;
    if (-estimate(move->next, depth - 1, -bar - 1, -bar) <= bar) continue;
    const int score = -estimate(move->next, depth - 1, -kInfinity, -bar);
    if (score <= bar) continue;
    move->value = {move->value.square, score, depth, false};
    std::rotate(list.begin(), move, move + 1);
  }
  thrift.note(list.front().value.square != former, (work() - before_rivals) / (work() - at_start));
}

void Searcher::estimate_each(RootMoves& list, int depth) {
  RootMoves pass = list;
  for (RootMove& move : pass) {
    move.value.score = -estimate(move.next, depth - 1, -kInfinity, kInfinity);
    move.value.depth = depth;
  }
  list = pass;  // values are comparable only at one depth
}

// Null-window searches close in on the score from a guess, each starting where the last ended.
void Searcher::solve_best(RootMoves& list, int empties) {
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

void Searcher::solve_each(RootMoves& list, int empties) {
  RootMoves pass;
  for (const RootMove& move : list) {
    RootMoves alone = {move};
    solve_best(alone, empties);
    pass.push_back(alone.front());
  }
  list = pass;
}

}  // namespace outflank
