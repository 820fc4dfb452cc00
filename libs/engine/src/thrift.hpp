// How much of its limit a move deserves. Most are clear early, and leave the time for the few that
// are not. The constants are tuned by self-play, for the best score at the same total time.
#pragma once

#include <cmath>

#include "board.hpp"

namespace outflank {

class Thrift {
 public:
  // After each pass: whether it found another best move, and what share of its work went into
  // refuting the others. Moves that are clearly worse take next to none.
  void note(bool has_changed, double rivals_share) {
    doubt_ = doubt_ / 2 + has_changed;
    rivalry_ = (rivalry_ + rivals_share) / 2;
  }

  // No pass is begun once this share of the limit is spent.
  double share(int score) const {
    const double lead = score / (12. * kDisc);
    return 0.09 * std::exp(0.9 * rivalry_ + 1.5 * doubt_) / (1 + lead * lead);
  }

 private:
  double doubt_ = 0;
  double rivalry_ = 0.5;
};

}  // namespace outflank
