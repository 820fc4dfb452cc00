// The network of src/network.hpp in floating point: the form in which it can learn.
#pragma once

#include <algorithm>
#include <memory>
#include <random>

#include "network.hpp"
#include "sample.hpp"

namespace outflank {

// A row of kWidth numbers, in pieces that the compiler keeps in vector registers.
struct Wide {
  using Piece = float __attribute__((vector_size(32)));
  static constexpr int kPieces = kWidth / 8;
  Piece pieces[kPieces];

  float operator[](int column) const { return pieces[column / 8][column % 8]; }

  void add(const Wide& other, float times = 1) {
    for (int i = 0; i < kPieces; ++i) pieces[i] += other.pieces[i] * times;
  }

  float dot(const Wide& other) const {
    Piece sum = {};
    for (int i = 0; i < kPieces; ++i) sum += pieces[i] * other.pieces[i];
    return (sum[0] + sum[4] + sum[2] + sum[6]) + (sum[1] + sum[5] + sum[3] + sum[7]);
  }

  Wide where_positive(const Wide& gate) const {
    Wide kept;
    for (int i = 0; i < kPieces; ++i) kept.pieces[i] = gate.pieces[i] > 0 ? pieces[i] : Piece{};
    return kept;
  }
};

// The weights that belong to one phase. Their gradients and running means have the same shape.
struct Layers {
  Wide bias[4];  // for each number of empties in the phase
  Wide hidden[kHidden];
  float hidden_bias[kHidden];
  float output[kHidden];
};

constexpr int place_in_phase(int empties) { return empties % 8 / 2; }

// A sample as the rows that it selects.
struct Input {
  int rows[kViews][kReads];
  int empties;
  float target;
};

Input input_of(const Sample& sample, bool mirror);

// A checkpoint is this struct.
struct Model {
  alignas(64) Wide rows[kRows];
  Layers phases[kPhases];

  void randomise(std::mt19937_64& random);

  Wide view_sums(const Input& input, int view) const {
    Wide sums = phases[phase_of(input.empties)].bias[place_in_phase(input.empties)];
    for (int row : input.rows[view]) sums.add(rows[row]);
    return sums;
  }

  // The engine's integer weights. The samples show how large each column's sums get.
  std::unique_ptr<Weights> rounded(std::span<const Sample> samples) const;
};

}  // namespace outflank
