// Games of the engine against itself, as positions with a score to learn.
#pragma once

#include "network.hpp"
#include "sample.hpp"

namespace outflank {

struct PlayStyle {
  int depth;
  int exact_empties;
  float hindsight;  // the share of a position's label that comes from the next position's
};

std::vector<Sample> self_play(const Network& network, PlayStyle style, int games,
                              std::uint64_t seed);

}  // namespace outflank
