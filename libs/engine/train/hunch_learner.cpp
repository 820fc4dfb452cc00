#include "hunch_learner.hpp"

#include <cmath>

#include "moves.hpp"

namespace outflank {
namespace {

static_assert(kHalfBoard == kWidth);

// AdaGrad, as for the evaluation's rows.
constexpr float kHunchRate = 0.1f;
constexpr float kHunchHistory = 0.03f;
// A move that the teacher puts this many discs lower is taught as e times less likely.
constexpr float kTemperature = 2.f;

// Turns logarithms of odds into shares of 1. Returns the place of the largest.
int make_shares(std::span<float> values) {
  const auto top = std::ranges::max_element(values);
  const float largest = *top;
  float total = 0;
  for (float& value : values) total += value = std::exp(value - largest);
  for (float& value : values) value /= total;
  return top - values.begin();
}

// Most positions in a search follow a poor move, and few of those in a game do.
Board board_to_learn(const Sample& sample, std::mt19937_64& random) {
  const Board board = board_of(sample, random() & 1);
  return random() & 1 ? board : play(board, random_square(moves(board), random));
}

}  // namespace

double HunchModel::learn(const Network& teacher, std::span<const Sample> samples, Rate rate,
                         std::mt19937_64& random) {
  double choices = 0, foreseen = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const Board board = board_to_learn(samples[i], random);
    const Bits legal = moves(board);
    if (count(legal) < 2) continue;
    const Input input = input_of(board);
    const auto for_each_row = [&](int view, auto use) {
      use(kRows + input.empties);
      for (int row : input.rows[view]) use(row);
    };
    Wide sums[kViews] = {}, slopes[kViews] = {};
    for (int view = 0; view < kViews; ++view) {
      for_each_row(view, [&](int row) { sums[view].add(rows[row]); });
    }

    float guessed[64], taught[64];
    std::size_t size = 0;
    for (int square : each(legal)) {
      const Board next = play(board, square);
      taught[size] =
          -teacher.evaluate(next, moves(next), moves(next.passed())) / (kTemperature * kDisc);
      guessed[size] = 0;
      for (int at : kHunchColumns[square]) guessed[size] += sums[at / kWidth][at % kWidth];
      ++size;
    }
    foreseen += make_shares({guessed, size}) == make_shares({taught, size});
    ++choices;

    for (int move = 0; int square : each(legal)) {
      for (int at : kHunchColumns[square]) {
        slopes[at / kWidth].set(at % kWidth, guessed[move] - taught[move]);
      }
      ++move;
    }
    const float step = -kHunchRate * rate.at(i, samples.size());
    for (int view = 0; view < kViews; ++view) {
      const float square = slopes[view].dot(slopes[view]) / kWidth;
      for_each_row(view, [&](int row) {
        rows[row].add(slopes[view], step / std::sqrt(kHunchHistory + (squares[row] += square)));
      });
    }
  }
  return foreseen / std::max(choices, 1.);
}

void HunchModel::round_into(Rows<kHalfBoard>& weights) const {
  for (int row = 0; row < kRows + 64; ++row) {
    std::int8_t* to = row < kRows ? weights.by_filling[row] : weights.by_empties[row - kRows];
    for (int i = 0; i < kHalfBoard; ++i) to[i] = nearest<std::int8_t>(rows[row][i] * kHunchUnit);
  }
}

}  // namespace outflank
