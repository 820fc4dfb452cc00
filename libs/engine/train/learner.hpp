// Gradient descent on a model.
#pragma once

#include "model.hpp"

namespace outflank {

class Learner {
 public:
  explicit Learner(Model& model) : model_(model) {}

  // One pass over the samples in their order. Returns the root mean square error, in discs.
  double learn(std::span<const Sample> samples, Rate rate, std::mt19937_64& random);

 private:
  struct Batch {
    Layers gradient, mean, mean_square;
    int samples;
  };

  float step(const Input& input, float target, float rate);
  static void apply(Batch& batch, Layers& layers, float rate);

  Model& model_;
  std::vector<Batch> batches_{kPhases};
};

}  // namespace outflank
