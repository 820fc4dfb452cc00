// The full-strength search. midgame.cpp estimates, ending.cpp solves, and root.cpp drives both.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <vector>

#include "move_list.hpp"
#include "network.hpp"
#include "table.hpp"

namespace outflank {

struct Limits {
  double seconds = std::numeric_limits<double>::infinity();
  int min_depth = 1;      // reached however long it takes
  int max_depth = 60;     // if short of the end of the game, the ending is not attempted
  int exact_empties = 0;  // from here on the position is solved, whatever the other limits say
  int variety = 0;        // each move gets a random bonus of up to this many 64ths of a disc
  std::uint64_t seed = 0;
  // As `seconds`, but the same on every machine.
  double nodes = std::numeric_limits<double>::infinity();
};

struct Value {
  int square;
  int score;  // in 64ths of a disc
  int depth;
  bool exact;
};

struct Cancelled {};

// The two small tables are worth having only while they stay in the processor's own cache.
constexpr int kLog2ShallowEntries = 12;
constexpr int kLog2Evaluations = 12;

class Search {
 public:
  // The search takes 1.5 times 2^log2_bytes of memory, and 4 MB more.
  Search(const Network& network, int log2_bytes);

  // The side to move must have a move. Both throw Cancelled once `cancelled` is set.
  Value best_move(Board board, const Limits& limits);
  std::vector<Value> all_moves(Board board, const Limits& limits);

  // Makes the next search independent of all earlier ones.
  void forget();

  std::uint64_t nodes() const { return nodes_; }

  std::atomic<bool> cancelled = false;

 private:
  using Clock = std::chrono::steady_clock;
  struct OutOfTime {};
  struct RootMove {
    Board next;
    int bonus;
    Value value;
  };
  using RootMoves = std::vector<RootMove>;

  // root.cpp
  RootMoves deepen(Board board, const Limits& limits, bool every_move);
  void estimate_best(RootMoves& list, int depth);
  void estimate_each(RootMoves& list, int depth);
  void solve_best(RootMoves& list, int empties);
  void solve_each(RootMoves& list, int empties);
  void check_limits();
  void poll() {
    if (nodes_ >= next_poll_) check_limits();
  }

  // midgame.cpp: scores in 64ths of a disc, fail-soft.
  int estimate(Board board, int depth, int alpha, int beta);
  int evaluate(Board board);
  int estimate_one_ply(Board board, Bits legal, int beta);
  int probable_side(Board board, int depth, int alpha, int beta, float sigmas);
  void order_midgame(MoveList& list, int depth, int alpha);

  // ending.cpp: scores in discs. The result is above alpha exactly when the true score is, and is
  // a bound on it.
  int solve(Board board, int empties, int alpha);
  int solve_shallow(Board board, Bits legal, int empties, int alpha);
  int solve_deep(Board board, int empties, int alpha);
  void order_ending(MoveList& list, int empties, int alpha);

  Key key(Board board) const { return key_of(board, salt_); }

  struct ShallowEntry {
    Board board;
    std::int8_t lower, upper;
    std::uint8_t square;
    std::uint32_t salt;
  };

  // The entry holds the whole board, so a cheap hash will do.
  ShallowEntry& shallow_entry(Board board) const {
    const Bits mixed = board.player * 0x9E3779B97F4A7C15 + board.opponent * 0xD6E8FEB86659FD93;
    return shallow_[mixed >> (64 - kLog2ShallowEntries)];
  }

  static constexpr std::uint64_t kFirstSalt = 0x6A09E667F3BCC909;

  const Network& network_;
  Table estimates_;
  Table endings_;
  Pages<ShallowEntry> shallow_;
  Pages<std::uint64_t> evaluations_;
  std::uint64_t salt_ = kFirstSalt;
  int confidence_ = 0;  // an index into kEndingSigmas, or kCertain
  std::uint64_t nodes_ = 0;
  std::uint64_t next_poll_ = 0;
  Clock::time_point started_;
  const Limits* binding_ = nullptr;  // none until the search is past its floor
};

// An ending is solved several times, each time leaving out only moves that look worse by a larger
// multiple of the evaluation's error, and at last leaving out none.
constexpr float kEndingSigmas[] = {1.5f, 2.0f, 2.6f};
constexpr int kCertain = std::size(kEndingSigmas);

}  // namespace outflank
