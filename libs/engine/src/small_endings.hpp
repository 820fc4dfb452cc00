// Endings of at most kMostSmallEmpties, which need no evaluation. Each build has its own way with
// them, and gives only a yes or a no, so that the search above them is the same in all.
#pragma once

#include <span>
#include <vector>

#include "narrow.hpp"
#include "path.hpp"

#if OUTFLANK_AVX512
#include "wide.hpp"
#endif

namespace outflank {

class SmallEndings {
 public:
  bool is_above(Board board, int alpha) { return narrow_.is_above(board, alpha, nodes); }

  // Of boards that are all expected to score above alpha, the places of those that don't.
  std::span<const Bits> losers(std::span<const Board> boards, int alpha) {
#if OUTFLANK_AVX512
    return wide_.losers(boards, alpha, nodes);
#else
    losers_.clear();
    for (std::size_t at = 0; at < boards.size(); ++at) {
      if (!is_above(boards[at], alpha)) losers_.push_back(at);
    }
    return losers_;
#endif
  }

  void forget() { narrow_.forget(); }

  std::uint64_t nodes = 0;

 private:
  NarrowSolver narrow_;
#if OUTFLANK_AVX512
  WideSolver wide_{narrow_};
#else
  std::vector<Bits> losers_;
#endif
};

}  // namespace outflank
