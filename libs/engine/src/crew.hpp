// What the threads of one search share.
//
// They all search the same tree, and learn of each other's results from the tables. A thread marks
// the large positions that it is in. Where all of a node's moves are likely to be needed, it leaves
// a marked one for last, by when the table usually has its answer (ABDADA).
#pragma once

#include <atomic>

#include "table.hpp"

namespace outflank {

struct Crew {
  explicit Crew(int log2_bytes) : estimates(log2_bytes - 1), endings(log2_bytes) {}

  bool is_several() const { return threads.load(std::memory_order_relaxed) > 1; }

  // A mark may be lost, which costs only time.
  std::atomic<std::uint64_t>& mark(Key key) { return marks[key.place % std::size(marks)]; }
  bool is_marked(Key key) { return mark(key).load(std::memory_order_relaxed) == key.check; }

  Table estimates;
  Table endings;
  std::uint64_t salt = kFirstSalt;
  std::atomic<int> threads = 1;  // lowering it sends helpers away
  std::atomic<bool> cancelled = false;
  std::atomic<bool> finished = false;
  alignas(64) std::atomic<std::uint64_t> nodes = 0;
  std::atomic<std::uint64_t> work = 0;  // what a limit of nodes counts
  alignas(64) std::atomic<std::uint64_t> marks[1024] = {};
};

// A thread's stay in a position.
class Visit {
 public:
  Visit(Crew& crew, Key key) : mark_(crew.mark(key)) {
    std::uint64_t none = 0;
    is_first_ = mark_.compare_exchange_strong(none, key.check, std::memory_order_relaxed);
  }
  ~Visit() {
    if (is_first_) mark_.store(0, std::memory_order_relaxed);
  }
  Visit(const Visit&) = delete;

 private:
  std::atomic<std::uint64_t>& mark_;
  bool is_first_;
};

}  // namespace outflank
