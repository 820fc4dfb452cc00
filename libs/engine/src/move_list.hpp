// The moves of one position, to be tried most promising first.
#pragma once

#include <algorithm>
#include <utility>

#include "moves.hpp"

namespace outflank {

struct Candidate {
  Board next;
  int square;
  int promise;
};

// A promise beyond any other.
constexpr int kTryFirst = 1 << 20;

// The mover's discs that touch an empty square after a move: each may give the opponent a move.
inline int frontier(Board next) { return count(neighbours(next.empty()) & next.opponent); }

// What the size of the tree after a move is worth in an ending, in 64ths of a disc. One reply fewer
// is worth nearly three discs of evaluation.
inline int burden(Board next) {
  const Bits replies = moves(next);
  return (11 * count(replies) + 4 * count(replies & kCorners) + frontier(next)) * kDisc / 4;
}

class MoveList {
 public:
  MoveList(Board board, Bits squares) {
    for (int square : each(squares)) moves_[size_++] = {play(board, square), square, 0};
  }

  int size() const { return size_; }
  Candidate* begin() { return moves_; }
  Candidate* end() { return moves_ + size_; }

  // Removes and returns the most promising move. Most nodes need only one, so nothing is sorted.
  Candidate take_best() {
    // With the index in the low bits, finding it takes no branch that could be mispredicted.
    int top = moves_[0].promise * 64;
    for (int i = 1; i < size_; ++i) top = std::max(top, moves_[i].promise * 64 + i);
    return std::exchange(moves_[top & 63], moves_[--size_]);
  }

 private:
  // A set-up position can have more moves than any game reaches, but not more than its empties.
  Candidate moves_[64];
  int size_ = 0;
};

}  // namespace outflank
