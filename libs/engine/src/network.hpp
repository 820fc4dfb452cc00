// The evaluation behind the full-strength search.
#pragma once

#include "casual.hpp"

namespace outflank {

struct Network {
  int evaluate(Board board, Bits, Bits) const { return rule_of_thumb(board); }
};

}  // namespace outflank
