// The network of src/network.hpp in floating point: the form in which it can learn.
#pragma once

#include <algorithm>
#include <cmath>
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
  void set(int column, float value) { pieces[column / 8][column % 8] = value; }

  void add(const Wide& other, float times = 1) {
    for (int i = 0; i < kPieces; ++i) pieces[i] += other.pieces[i] * times;
  }

  float dot(const Wide& other) const {
    Piece sum = {};
    for (int i = 0; i < kPieces; ++i) sum += pieces[i] * other.pieces[i];
    return (sum[0] + sum[4] + sum[2] + sum[6]) + (sum[1] + sum[5] + sum[3] + sum[7]);
  }

  Wide times(const Wide& other) const {
    Wide product;
    for (int i = 0; i < kPieces; ++i) product.pieces[i] = pieces[i] * other.pieces[i];
    return product;
  }

  Wide where_positive(const Wide& gate) const {
    Wide kept;
    for (int i = 0; i < kPieces; ++i) kept.pieces[i] = gate.pieces[i] > 0 ? pieces[i] : Piece{};
    return kept;
  }
};

struct Row {
  Wide gates, gated;

  float operator[](int column) const {
    return column < kWidth ? gates[column] : gated[column - kWidth];
  }

  void add(const Row& other, float times = 1) {
    gates.add(other.gates, times);
    gated.add(other.gated, times);
  }
};

// The weights that belong to one phase. Their gradients and running means have the same shape.
struct Layers {
  Row bias[4];  // for each number of empties in the phase
  Wide hidden[kHidden];
  float hidden_bias[kHidden];
  float output[kHidden];
};

constexpr int place_in_phase(int empties) { return empties % 8 / 2; }

// A position as the rows that it selects.
struct Input {
  int rows[kViews][kReads];
  int empties;
};

// The network treats the four rotations alike by design. The mirror images it has to learn.
Board board_of(const Sample& sample, bool mirror);
Input input_of(Board board);

// A learning rate that falls in a line, from one share of its full value to another.
struct Rate {
  float from, to;

  float at(std::size_t step, std::size_t steps) const { return from + (to - from) * step / steps; }
  Rate part(std::size_t step, std::size_t steps) const {
    return {at(step, steps), at(step + 1, steps)};
  }
};

template <typename Integer>
Integer nearest(float value) {
  constexpr long most = std::numeric_limits<Integer>::max();
  return std::clamp(std::lround(value), -most, most);
}

struct Model {
  alignas(64) Row rows[kRows];
  float squares[kRows];  // each row's squared gradients so far
  Layers phases[kPhases];

  void randomise(std::mt19937_64& random);

  Row view_sums(const Input& input, int view) const {
    Row sums = phases[phase_of(input.empties)].bias[place_in_phase(input.empties)];
    for (int row : input.rows[view]) sums.add(rows[row]);
    return sums;
  }

  // The engine's integer weights. The samples show how large each column's sums get.
  void round_into(Weights& weights, std::span<const Sample> samples) const;
};

}  // namespace outflank
