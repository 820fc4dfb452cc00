// The hunches of src/hunches.hpp in floating point. They learn to foresee which move the evaluation
// will like best.
#pragma once

#include "model.hpp"

namespace outflank {

struct HunchModel {
  // One for each filling, and then one for each number of empties.
  alignas(64) Wide rows[kRows + 64];
  float squares[kRows + 64];  // each row's squared gradients so far

  // One pass over the samples. Returns how often the best hunch was the teacher's choice.
  double learn(const Network& teacher, std::span<const Sample> samples, Rate rate,
               std::mt19937_64& random);

  void round_into(Rows<kHalfBoard>& weights) const;
};

}  // namespace outflank
