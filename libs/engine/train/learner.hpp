// Gradient descent on a model.
#pragma once

#include "model.hpp"

namespace outflank {

class Learner {
 public:
  explicit Learner(Model& model);

  // One pass over the samples in their order. The learning rate falls in a line from one share of
  // its full value to the other. Returns the root mean square error, in discs.
  double learn(std::span<const Sample> samples, float rate_from, float rate_to,
               std::mt19937_64& random);

 private:
  struct Batch {
    Layers gradient, mean, mean_square;
    int samples;
  };

  float step(const Input& input, float rate);
  static void apply(Batch& batch, Layers& layers, float rate);

  Model& model_;
  std::vector<float> row_squares_;  // each row's squared gradients so far
  std::vector<Batch> batches_{kPhases};
};

}  // namespace outflank
