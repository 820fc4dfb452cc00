// The full-strength search, on one thread or several.
#pragma once

#include <deque>

#include "searcher.hpp"

namespace outflank {

class Search {
 public:
  // It takes 1.5 times 2^log2_bytes of memory, and about a megabyte for each thread.
  Search(const Network& network, int log2_bytes) : network_(network), crew_(log2_bytes) {}

  // The side to move must have a move. Both throw Cancelled while the search is cancelled.
  Value best_move(Board board, const Limits& limits);
  std::vector<Value> all_moves(Board board, const Limits& limits);

  // Makes the next search independent of all earlier ones.
  void forget();

  // Both from any thread. A running search can lose threads, but not gain them.
  void set_threads(int threads) { crew_.threads = std::max(1, threads); }
  void set_cancelled(bool cancelled) { crew_.cancelled = cancelled; }

  std::uint64_t nodes() const { return crew_.nodes; }

 private:
  std::vector<Value> run(Board board, const Limits& limits, bool every_move);

  const Network& network_;
  Crew crew_;
  std::deque<Searcher> searchers_;
};

}  // namespace outflank
