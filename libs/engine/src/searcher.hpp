// One thread of a search. root.cpp drives it, midgame.cpp estimates, and two more files solve.
#pragma once

#include <chrono>
#include <vector>

#include "crew.hpp"
#include "limits.hpp"
#include "move_list.hpp"
#include "network.hpp"
#include "plan.hpp"
#include "small_endings.hpp"
#include "thrift.hpp"

namespace outflank {

// An ending is solved several times, each time leaving out only moves that look worse by a larger
// multiple of the evaluation's error, and at last leaving out none.
constexpr float kEndingSigmas[] = {1.25f, 2.0f, 2.6f};
constexpr int kCertain = std::size(kEndingSigmas);

// Scores are even, so an odd number lies between the two outcomes of a null window.
constexpr int line_of(int alpha) { return alpha | 1; }

class Searcher {
 public:
  Searcher(const Network& network, Crew& crew, int number)
      : network_(network), crew_(crew), number_(number) {}

  // With `every_move` all values are comparable. Otherwise only the first counts.
  std::vector<Value> deepen(Board board, const Limits& limits, bool every_move);

  void forget() { small_.forget(); }

 private:
  using Clock = std::chrono::steady_clock;
  struct Stopped {};
  struct RootMove {
    Board next;
    int bonus;
    Value value;
  };
  using RootMoves = std::vector<RootMove>;

  // root.cpp
  void make_passes(RootMoves& list, int empties, const Limits& limits, bool every_move);
  void estimate_best(RootMoves& list, int depth, Thrift& thrift);
  void estimate_each(RootMoves& list, int depth);
  void solve_best(RootMoves& list, int empties);
  void solve_each(RootMoves& list, int empties);
  void tell_crew();
  std::uint64_t work() const { return crew_.work + nodes_ + charged_; }
  bool has_spent(const Limits& limits, double share) const;
  void check_limits();
  void poll() {
    if (nodes_ + charged_ >= kNodesPerPoll) check_limits();
  }

  // midgame.cpp: scores in 64ths of a disc, fail-soft.
  int estimate(Board board, int depth, int alpha, int beta);
  int evaluate(Board board);
  int estimate_one_ply(Board board, Bits legal, int beta, int doubt);
  Shortlist shortlist(Board board, Bits legal, Bits untried, int doubt) const;
  int probable_side(Board board, int depth, int alpha, int beta, float sigmas);
  void order_midgame(MoveList& list, int depth, int alpha);

  // ending.cpp: scores in discs. The result is above alpha exactly when the true score is, and is
  // a bound on it.
  int solve(Board board, int empties, int alpha);
  int solve_large(Board board, Bits legal, int empties, int alpha, int hinted, bool should_lose);
  int solve_in_company(Board board, Bits legal, int empties, int alpha, int hinted,
                       bool should_lose);
  void order_ending(MoveList& list, int empties, int alpha);
  void leave_what_is_settled();
  int lead(Board board, int alpha) { return evaluate(board) - line_of(alpha) * kDisc; }

  // sweep.cpp: proofs that the mover can't pass alpha, laid out first and checked afterwards.
  bool sweep(Board board, int empties, int alpha);
  bool plan_lost(Board board, int empties, int alpha, Plan& plan);
  bool plan_won(Board board, int empties, int alpha, Plan& plan);
  bool check_leaves(Plan& plan);

  // Of the moves that are left, the best that no other thread is searching, or else the best.
  Candidate take_unmarked(MoveList& list) {
    for (Candidate& move : list) {
      const bool is_put_off = move.promise <= -kTryFirst;
      if (!is_put_off && crew_.is_marked(key(move.next))) move.promise -= 2 * kTryFirst;
    }
    return list.take_best();
  }

  Key key(Board board) const { return key_of(board, crew_.salt); }

  static constexpr int kNodesPerPoll = 2048;
  // This table is worth having only while it stays in the processor's own cache.
  static constexpr int kLog2Evaluations = 12;
  static constexpr int kMostSweptEmpties = 17;

  // A question that this thread is working on, and that another may answer first.
  struct OpenQuestion {
    Key key;
    int alpha;
  };
  struct Settled {
    std::size_t question;
    int score;
  };

  const Network& network_;
  Crew& crew_;
  const int number_;  // in the crew, from 0
  SmallEndings small_;
  Plan plans_[kMostSweptEmpties + 1];  // by empties, since a sweep may need a smaller one
  std::vector<OpenQuestion> open_;
  int confidence_ = 0;  // an index into kEndingSigmas, or kCertain
  // Since the crew was last told. A limit counts a fixed charge for each small ending, since their
  // true nodes differ between builds.
  std::uint64_t nodes_ = 0, charged_ = 0;
  Clock::time_point started_;
  const Limits* binding_ = nullptr;  // none until the search is past its floor
  std::uint64_t evaluations_[1 << kLog2Evaluations] = {};
};

}  // namespace outflank
