// A proof that is laid out, but not yet checked.
#pragma once

#include <vector>

#include "table.hpp"

namespace outflank {

class Plan {
 public:
  // A position that is as expected if all the leaves are.
  struct Step {
    Key key;
    int empties, alpha, square;
  };

  void begin(int alpha_of_winner) {
    steps.clear();
    leaves.clear();
    winners_alpha = alpha_of_winner;
    stamp_ += 256;
  }

  void add_step(const Step& step) {
    steps.push_back(step);
    seen_[step.key.place % std::size(seen_)] = token(step.key, step.alpha);
  }

  void add_leaf(Board board, Key key) {
    leaves.push_back(board);
    seen_[key.place % std::size(seen_)] = token(key, winners_alpha);
  }

  // It may forget a position, which is then only planned twice.
  bool has(Key key, int alpha) const {
    return seen_[key.place % std::size(seen_)] == token(key, alpha);
  }

  std::vector<Step> steps;
  std::vector<Board> leaves;  // those not yet checked, each with the winner to move
  int winners_alpha = 0;

 private:
  std::uint64_t token(Key key, int alpha) const { return key.check + stamp_ + alpha; }

  std::uint64_t stamp_ = 0;
  std::uint64_t seen_[1024] = {};
};

}  // namespace outflank
