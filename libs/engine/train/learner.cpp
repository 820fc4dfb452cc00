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

double Learner::learn(std::span<const Sample> samples, Rate rate, std::mt19937_64& random) {
  const auto fetch = [&](std::size_t index) {
    const Input input = input_of(board_of(samples[index % samples.size()], random() & 1));
    for (const auto& view : input.rows) {
      for (int row : view) {
        for (int piece = 0; piece < Wide::kPieces; piece += 2) {
          __builtin_prefetch(model_.rows[row].gates.pieces + piece);
          __builtin_prefetch(model_.rows[row].gated.pieces + piece);
        }
        __builtin_prefetch(&model_.squares[row]);
      }
    }
    return input;
  };
  double squares = 0;
  // Fetching one sample ahead gives its rows time to arrive from memory.
  Input next = fetch(0);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const float target = float(samples[i].score) / (kDisc * kOutputDiscs);
    const float error = step(std::exchange(next, fetch(i + 1)), target, rate.at(i, samples.size()));
    squares += error * error;
  }
  return kOutputDiscs * std::sqrt(squares / samples.size());
}

float Learner::step(const Input& input, float target, float rate) {
  Layers& layers = model_.phases[phase_of(input.empties)];
  Batch& batch = batches_[phase_of(input.empties)];

  Row sums[kViews];
  Wide pooled = {};
  for (int view = 0; view < kViews; ++view) {
    sums[view] = model_.view_sums(input, view);
    const auto& [gates, gated] = sums[view];
    pooled.add(gates.times(gated).where_positive(gates));
  }
  float hidden[kHidden], error = -target;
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
    const auto& [gates, gated] = sums[view];
    const Wide open = pooled_slope.where_positive(gates);
    const Row view_slope = {open.times(gated), open.times(gates)};
    batch.gradient.bias[place_in_phase(input.empties)].add(view_slope);
    const float square =
        (view_slope.gates.dot(view_slope.gates) + view_slope.gated.dot(view_slope.gated)) / kWidth;
    const auto& rows = input.rows[view];
    float steps[kReads];
    for (int read = 0; read < kReads; ++read) steps[read] = model_.squares[rows[read]] += square;
    for (float& size : steps) size = -rate * kRowRate / std::sqrt(kRowHistory + size);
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
