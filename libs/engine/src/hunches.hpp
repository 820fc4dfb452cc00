// How good each move looks before it is made. All of a position's hunches cost less than
// evaluating one of its moves, so the search uses them to choose which moves deserve that.
//
// The patterns select rows as for the evaluation, but here a column is a square of the view's half
// of the board. Every square lies in two views, and its hunch is the sum of both.
#pragma once

#include "patterns.hpp"

namespace outflank {

constexpr int kHalfBoard = 32;

// A move whose hunch is higher by this much is e times as likely to be the best.
constexpr int kHunchUnit = 16;

// Where each square is among the columns of all views.
inline constexpr auto kHunchColumns = [] {
  std::array<std::array<std::uint8_t, 2>, 64> columns{};
  int found[64] = {};
  for (int column = 0; column < kViews * kHalfBoard; ++column) {
    const int square = seen_from(column / kHalfBoard, column % kHalfBoard);
    columns[square][found[square]++] = column;
  }
  return columns;
}();

struct Hunches {
  alignas(32) std::int8_t columns[kViews * kHalfBoard];

  int at(int square) const {
    return columns[kHunchColumns[square][0]] + columns[kHunchColumns[square][1]];
  }
};

}  // namespace outflank
