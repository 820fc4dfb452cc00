#include "learner.hpp"

#include <cmath>

namespace outflank {
namespace {

// Rows are seen rarely and unevenly, so each has a step size of its own (AdaGrad). A row starts as
// if it had a history, or its first few samples would decide it.
constexpr float kRowRate = 0.14f;
constexpr float kRowHistory = 0.3f;
// The layers after the rows see every sample, and learn in batches (Adam).
constexpr float kLayerRate = 0.002f;
constexpr int kBatchSamples = 128;
constexpr float kWarmUpBatches = 100;
// An error beyond six discs counts linearly, so that a few wild labels do not dominate.
constexpr float kLargestSlope = 6.f / kOutputDiscs;

}  // namespace

Learner::Learner(Model& model) : model_(model), row_squares_(kRows, kRowHistory) {}

double Learner::learn(std::span<const Sample> samples, float rate_from, float rate_to,
                      std::mt19937_64& random) {
  // The network treats the four rotations alike by design. The mirror images it has to learn.
  const auto fetch = [&](std::size_t index) {
    const Input input = input_of(samples[index % samples.size()], random() & 1);
    for (const auto& view : input.rows) {
      for (int row : view) {
        __builtin_prefetch(model_.rows[row].pieces);
        __builtin_prefetch(model_.rows[row].pieces + 2);
        __builtin_prefetch(&row_squares_[row]);
      }
    }
    return input;
  };
  double squares = 0;
  // Fetching one sample ahead gives its rows time to arrive from memory.
  Input next = fetch(0);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const float rate = rate_from + (rate_to - rate_from) * i / samples.size();
    const float error = step(std::exchange(next, fetch(i + 1)), rate);
    squares += error * error;
  }
  return kOutputDiscs * std::sqrt(squares / samples.size());
}

float Learner::step(const Input& input, float rate) {
  Layers& layers = model_.phases[phase_of(input.empties)];
  Batch& batch = batches_[phase_of(input.empties)];

  Wide sums[kViews], pooled = {};
  for (int view = 0; view < kViews; ++view) {
    sums[view] = model_.view_sums(input, view);
    pooled.add(sums[view].where_positive(sums[view]));
  }
  float hidden[kHidden], error = -input.target;
  for (int unit = 0; unit < kHidden; ++unit) {
    hidden[unit] = std::max(0.f, layers.hidden_bias[unit] + layers.hidden[unit].dot(pooled));
    error += hidden[unit] * layers.output[unit];
  }

  const float slope = std::clamp(error, -kLargestSlope, kLargestSlope);
  Wide pooled_slope = {};
  for (int unit = 0; unit < kHidden; ++unit) {
    const float unit_slope = float(hidden[unit] > 0) * slope * layers.output[unit];
    batch.gradient.output[unit] += slope * hidden[unit];
    batch.gradient.hidden_bias[unit] += unit_slope;
    batch.gradient.hidden[unit].add(pooled, unit_slope);
    pooled_slope.add(layers.hidden[unit], unit_slope);
  }
  for (int view = 0; view < kViews; ++view) {
    const Wide view_slope = pooled_slope.where_positive(sums[view]);
    batch.gradient.bias[place_in_phase(input.empties)].add(view_slope);
    const float square = view_slope.dot(view_slope) / kWidth;
    const auto& rows = input.rows[view];
    float steps[kReads];
    for (int read = 0; read < kReads; ++read) steps[read] = row_squares_[rows[read]] += square;
    for (float& size : steps) size = -rate * kRowRate / std::sqrt(size);
    for (int read = 0; read < kReads; ++read) model_.rows[rows[read]].add(view_slope, steps[read]);
  }
  if (++batch.samples % kBatchSamples == 0) apply(batch, layers, rate);
  return error;
}

void Learner::apply(Batch& batch, Layers& layers, float rate) {
  const auto flat = [](Layers& shaped) { return reinterpret_cast<float*>(&shaped); };
  float *weights = flat(layers), *gradient = flat(batch.gradient);
  float *mean = flat(batch.mean), *mean_square = flat(batch.mean_square);
  const float warmth = std::min(1.f, batch.samples / (kWarmUpBatches * kBatchSamples));
  for (std::size_t i = 0; i < sizeof(Layers) / sizeof(float); ++i) {
    mean[i] += 0.1f * (gradient[i] - mean[i]);
    mean_square[i] += 0.005f * (gradient[i] * gradient[i] - mean_square[i]);
    weights[i] -= rate * warmth * kLayerRate * mean[i] / std::sqrt(mean_square[i] + 1e-8f);
    gradient[i] = 0;
  }
}

}  // namespace outflank
