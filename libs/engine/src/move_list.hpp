// The moves of one position, to be tried most promising first.
#pragma once

#include <algorithm>
#include <utility>

#include "moves.hpp"

namespace outflank {

struct Candidate {
  Board next;
  Bits replies;  // filled in by an ordering that has to find them anyway
  int square;
  int promise;
};

class MoveList {
 public:
  MoveList(Board board, Bits squares) {
    for (int square : each(squares)) moves_[size_++] = {play(board, square), 0, square, 0};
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
