#include "search.hpp"

#include <algorithm>
#include <future>

namespace outflank {

void Search::forget() {
  crew_.salt = crew_.salt * 6364136223846793005 + 1442695040888963407;
  for (Searcher& searcher : searchers_) searcher.forget();
}

Value Search::best_move(Board board, const Limits& limits) {
  return run(board, limits, false).front();
}

std::vector<Value> Search::all_moves(Board board, const Limits& limits) {
  std::vector<Value> values = run(board, limits, true);
  std::ranges::stable_sort(values, std::greater{}, &Value::score);
  return values;
}

// The answer is always the calling thread's. The others only fill the tables for it.
std::vector<Value> Search::run(Board board, const Limits& limits, bool every_move) {
  const int threads = crew_.threads;
  crew_.nodes = crew_.work = 0;
  crew_.finished = false;
  crew_.estimates.grow_older();
  crew_.endings.grow_older();
  while (std::ssize(searchers_) < threads)
    searchers_.emplace_back(network_, crew_, searchers_.size());

  // However this is left, the helpers are first told to stop, and then waited for.
  std::vector<std::future<std::vector<Value>>> helpers;
  struct Finish {
    Crew& crew;
    ~Finish() { crew.finished = true; }
  } finish = {crew_};
  for (int helper = 1; helper < threads; ++helper) {
    helpers.push_back(std::async(std::launch::async, &Searcher::deepen, &searchers_[helper], board,
                                 limits, every_move));
  }
  return searchers_[0].deepen(board, limits, every_move);
}

}  // namespace outflank
