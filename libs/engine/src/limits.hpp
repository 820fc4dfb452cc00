// What a search is asked, and what it answers.
#pragma once

#include <cstdint>
#include <limits>

namespace outflank {

struct Limits {
  double seconds = std::numeric_limits<double>::infinity();
  int min_depth = 1;      // reached however long it takes
  int max_depth = 60;     // if short of the end of the game, the ending is not attempted
  int exact_empties = 0;  // from here on the position is solved, whatever the other limits say
  int variety = 0;        // each move gets a random bonus of up to this many 64ths of a disc
  std::uint64_t seed = 0;
  // As `seconds`, but on one thread the same on every machine.
  double nodes = std::numeric_limits<double>::infinity();
  bool thrifty = false;  // a clear best move is played long before either limit
};

struct Value {
  int square;
  int score;  // in 64ths of a disc
  int depth;
  bool exact;
};

struct Cancelled {};

}  // namespace outflank
