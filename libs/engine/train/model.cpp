#include "model.hpp"

#include <cmath>

#include "moves.hpp"

namespace outflank {
namespace {

const PatternReader reader;

// The squares mirrored in the a1-h8 diagonal, by swapping ever smaller blocks.
Bits mirrored(Bits squares) {
  constexpr std::pair<Bits, int> swaps[] = {
      {0x0F0F0F0F00000000, 28}, {0x3333000033330000, 14}, {0x5500550055005500, 7}};
  for (auto [mask, shift] : swaps) {
    const Bits differing = mask & (squares ^ squares << shift);
    squares ^= differing ^ differing >> shift;
  }
  return squares;
}

// For each column, the factor that makes its sums fill a byte and overflow it once in 2000.
std::array<float, 2 * kWidth> stretches(const Model& model, std::span<const Sample> samples) {
  std::vector<float> sizes[2 * kWidth];
  for (const Sample& sample : samples.first(std::min<std::size_t>(samples.size(), 50000))) {
    const Input input = input_of(board_of(sample, false));
    for (int view = 0; view < kViews; ++view) {
      const Row sums = model.view_sums(input, view);
      for (int i = 0; i < 2 * kWidth; ++i) sizes[i].push_back(std::abs(sums[i]));
    }
  }
  std::array<float, 2 * kWidth> factors;
  for (int i = 0; i < 2 * kWidth; ++i) {
    const auto large = sizes[i].end() - 1 - sizes[i].size() / 2000;
    std::ranges::nth_element(sizes[i], large);
    factors[i] = 127 / std::max(*large * kRowUnit, 8.f);
  }
  return factors;
}

}  // namespace

Board board_of(const Sample& sample, bool mirror) {
  const Board board = {sample.player, sample.opponent};
  return mirror ? Board{mirrored(board.player), mirrored(board.opponent)} : board;
}

Input input_of(Board board) {
  const Fillings fillings = reader.read(board, moves(board), moves(board.passed()));
  Input input;
  input.empties = board.empties();
  for (int view = 0; view < kViews; ++view) {
#pragma GCC unroll 16
    for (int read = 0; read < kReads; ++read) {
      input.rows[view][read] = kFirstRow[read] + fillings.at(view, read) / stride(read);
    }
  }
  return input;
}

void Model::randomise(std::mt19937_64& random) {
  const auto noise = [&](float size) {
    std::normal_distribution<float> normal(0, size);
    Wide wide = {};
    for (int i = 0; i < kWidth; ++i) wide.set(i, normal(random));
    return wide;
  };
  for (Row& row : rows) row = {noise(0.02f), noise(0.02f)};
  // Phases start alike, so that they agree on what each column of the shared rows means.
  // Gates start open, since nothing is learnt through a shut one.
  Layers layers = {};
  for (Row& bias : layers.bias) {
    for (int i = 0; i < kWidth; ++i) bias.gates.set(i, 0.5f);
  }
  for (int unit = 0; unit < kHidden; ++unit) {
    layers.hidden[unit] = noise(0.1f);
    layers.hidden_bias[unit] = 0.3f;
    layers.output[unit] = unit % 2 ? 0.25f : -0.25f;
  }
  std::ranges::fill(phases, layers);
}

void Model::round_into(Weights& weights, std::span<const Sample> samples) const {
  const auto stretch = stretches(*this, samples);
  const auto round_row = [&](const Row& from, std::int8_t* to) {
    for (int i = 0; i < 2 * kWidth; ++i) {
      to[i] = nearest<std::int8_t>(from[i] * stretch[i] * kRowUnit);
    }
  };
  for (int row = 0; row < kRows; ++row) round_row(rows[row], weights.rows.by_filling[row]);
  for (int empties = 0; empties < 64; ++empties) {
    round_row(phases[phase_of(empties)].bias[place_in_phase(empties)],
              weights.rows.by_empties[empties]);
  }
  for (int phase = 0; phase < kPhases; ++phase) {
    const Layers& from = phases[phase];
    Weights::Phase& to = weights.phases[phase];
    for (int unit = 0; unit < kHidden; ++unit) {
      for (int i = 0; i < kWidth; ++i) {
        to.hidden[i / 2][unit][i % 2] = nearest<std::int16_t>(
            from.hidden[unit][i] / (stretch[i] * stretch[kWidth + i]) * kLayerUnit);
      }
      to.hidden_bias[unit] =
          nearest<std::int32_t>(from.hidden_bias[unit] * kPooledUnit * kLayerUnit);
      to.output[unit] = nearest<std::int32_t>(from.output[unit] * kLayerUnit);
    }
  }
}

}  // namespace outflank
