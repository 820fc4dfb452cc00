// Solves a small ending depth first, spending less on each node as the end comes nearer.
#pragma once

#include "last_squares.hpp"
#include "move_list.hpp"

namespace outflank {

constexpr int kMostSmallEmpties = 11;

class NarrowSolver {
 public:
  bool is_above(Board board, int alpha, std::uint64_t& nodes) {
    const int empties = board.empties();
    if (empties <= kFewEmpties) return solve_last(board, alpha, nodes) > alpha;
    return solve(board, moves(board), empties, alpha, nodes) > alpha;
  }

  void forget() { std::ranges::fill(table_, Known{}); }

 private:
  struct Known {
    Board board;
    std::int8_t lower, upper;
    std::uint8_t square;
  };

  int solve(Board board, Bits legal, int empties, int alpha, std::uint64_t& nodes);

  // An entry holds the whole board, so a cheap hash will do.
  Known& entry_for(Board board) {
    const Bits mixed = board.player * 0x9E3779B97F4A7C15 + board.opponent * 0xD6E8FEB86659FD93;
    return table_[mixed >> (64 - kLog2Entries)];
  }

  // The table is worth having only while it stays in the processor's own cache.
  static constexpr int kLog2Entries = 12;
  Known table_[1 << kLog2Entries] = {};
};

}  // namespace outflank
