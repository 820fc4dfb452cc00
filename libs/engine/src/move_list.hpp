// The moves of one position, to be tried most promising first.
#pragma once

#include <algorithm>
#include <utility>

#include "hunches.hpp"
#include "moves.hpp"

namespace outflank {

struct Candidate {
  Board next;
  int square;
  int promise;
  int doubt;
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

// A position's moves by their hunches, the best first. None of them is made.
class Shortlist {
 public:
  struct Pick {
    int square;
    int doubt;  // how far its hunch is below the best
  };

  Shortlist(const Hunches& hunches, Bits legal) {
    for (int square : each(legal)) {
      best_ = std::max(best_, ranks_[size_++] = hunches.at(square) * 64 + square);
    }
  }

  // Keeps only those of `squares` that are in no more doubt than this.
  void narrow(Bits squares, int doubt) {
    const int least = (best_ & ~63) - doubt * 64, size = std::exchange(size_, 0);
    for (int i = 0; i < size; ++i) {
      const int rank = ranks_[size_] = ranks_[i];
      size_ += (rank >= least) & (squares >> (rank & 63));
    }
  }

  int size() const { return size_; }
  Pick operator[](int index) const {
    return {ranks_[index] & 63, (best_ >> 6) - (ranks_[index] >> 6)};
  }

  Pick take_best() {
    int top = ranks_[0] * 64;
    for (int i = 1; i < size_; ++i) top = std::max(top, ranks_[i] * 64 + i);
    const Pick pick = (*this)[top & 63];
    ranks_[top & 63] = ranks_[--size_];
    return pick;
  }

 private:
  int ranks_[64];
  int size_ = 0;
  int best_ = -kTryFirst;
};

class MoveList {
 public:
  MoveList(Board board, Bits squares) {
    for (int square : each(squares)) moves_[size_++] = {play(board, square), square, 0, 0};
  }

  MoveList(Board board, const Shortlist& picks) {
    for (; size_ < picks.size(); ++size_) {
      const auto [square, doubt] = picks[size_];
      moves_[size_] = {play(board, square), square, -doubt, doubt};
    }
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
