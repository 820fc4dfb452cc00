// The evaluation: a small network over patterns, in integers so that every build agrees.
//
// Each pattern's filling selects a row of weights. A view adds its rows up, in saturating bytes.
// Half of the sums are gates, which multiply the other half where they are positive, and silence it
// where they are not. That lets neighbouring patterns qualify each other. The four views are added,
// and two small layers that belong to the phase of the game turn that into a score.
#pragma once

#include <cstddef>
#include <span>

#include "hunches.hpp"
#include "pages.hpp"
#include "patterns.hpp"

namespace outflank {

constexpr int kWidth = 32;
constexpr int kHidden = 16;

// Who moves last matters at every stage, so odd and even numbers of empties are separate phases.
constexpr int kPhases = 16;
constexpr int phase_of(int empties) { return empties / 8 % 8 * 2 + empties % 2; }

// The integers that stand for 1.0 in a view's sums, in the views' total, and in the layers.
constexpr int kRowUnit = 64;
constexpr int kPooledUnit = 128;
constexpr int kLayerUnit = 1024;
// The network's output of 1.0, in discs.
constexpr int kOutputDiscs = 16;

template <int kColumns>
struct Rows {
  alignas(64) std::int8_t by_filling[kRows][kColumns];
  alignas(64) std::int8_t by_empties[64][kColumns];
};

// The weights file is this struct, little-endian.
struct Weights {
  struct Phase {
    alignas(64) std::int16_t
        hidden[kWidth / 2][kHidden][2];  // inputs in pairs, as a multiply-add takes them
    std::int32_t hidden_bias[kHidden];
    std::int32_t output[kHidden];
  };

  Rows<2 * kWidth> rows;  // the gates, and then what they multiply
  Phase phases[kPhases];
  Rows<kHalfBoard> hunches;
};

class Network {
 public:
  // Throws std::invalid_argument unless `file` has the size of Weights.
  explicit Network(std::span<const std::byte> file);

  // The mover's expected final lead in 64ths of a disc, given both sides' legal moves.
  int evaluate(Board board, Bits legal, Bits replies) const;

  Hunches hunches(Board board, Bits legal, Bits replies) const;

 private:
  struct Tables {
    Weights weights;
    PatternReader reader;
  };
  Pages<Tables> tables_{1};
};

}  // namespace outflank
