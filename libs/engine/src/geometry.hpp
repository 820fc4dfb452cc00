// Lines and neighbourhoods of each square, worked out at compile time.
#pragma once

#include <array>

#include "board.hpp"

namespace outflank {

// One step along each of the four lines through a square: row, column and the two diagonals.
constexpr int kSteps[4] = {1, 8, 9, 7};

// Leaving out columns a and h stops a run along a line from wrapping round to the next row.
constexpr Bits kEnclosable[4] = {kInnerColumns, ~Bits{0}, kInnerColumns, kInnerColumns};

// The squares from one square to the rim, itself left out, in the order of kSteps.
struct alignas(64) Rays {
  Bits up[4];    // towards higher bits
  Bits down[4];  // towards lower bits
};

constexpr Bits ray(int square, int right, int below) {
  Bits squares = 0;
  for (int x = square % 8 + right, y = square / 8 + below; x >= 0 && x < 8 && y >= 0 && y < 8;
       x += right, y += below) {
    squares |= bit(y * 8 + x);
  }
  return squares;
}

inline constexpr auto kRays = [] {
  std::array<Rays, 64> rays{};
  for (int s = 0; s < 64; ++s) {
    rays[s] = {{ray(s, 1, 0), ray(s, 0, 1), ray(s, 1, 1), ray(s, -1, 1)},
               {ray(s, -1, 0), ray(s, 0, -1), ray(s, -1, -1), ray(s, 1, -1)}};
  }
  return rays;
}();

constexpr Bits kNotColumnA = 0xFEFEFEFEFEFEFEFE, kNotColumnH = 0x7F7F7F7F7F7F7F7F;

// A `Set` is the squares of one board, or of one in each lane of a vector.

// The squares that touch one of the given squares.
template <typename Set>
constexpr Set neighbours(Set squares) {
  const Set beside = (squares << 1 & kNotColumnA) | (squares >> 1 & kNotColumnH);
  return beside | (beside | squares) << 8 | (beside | squares) >> 8;
}

// A move needs an opposing disc on one of these: the neighbours that have a square behind them.
inline constexpr auto kFlippableNeighbours = [] {
  std::array<Bits, 64> flippable{};
  for (int s = 0; s < 64; ++s) {
    for (int line = 0; line < 4; ++line) {
      for (Bits squares : {kRays[s].up[line], kRays[s].down[line]}) {
        if (count(squares) >= 2) flippable[s] |= squares & neighbours(bit(s));
      }
    }
  }
  return flippable;
}();

constexpr Bits kQuadrants[4] = {0x000000000F0F0F0F, 0x00000000F0F0F0F0, 0x0F0F0F0F00000000,
                                0xF0F0F0F000000000};

inline constexpr auto kQuadrantOf = [] {
  std::array<Bits, 64> quadrants{};
  for (int s = 0; s < 64; ++s) quadrants[s] = kQuadrants[s / 32 * 2 + s % 8 / 4];
  return quadrants;
}();

// The quadrants with an odd number of empties. Moving there first tends to win their last move.
constexpr Bits odd_quadrants(Bits empty) {
  Bits odd = 0;
  for (Bits quadrant : kQuadrants) odd |= quadrant & -Bits(count(empty & quadrant) & 1);
  return odd;
}

template <typename Set>
[[gnu::always_inline]] constexpr Set moves_of(Set player, Set opponent) {
  // Along a row and upwards, a carry runs through the opposing discs.
  const Set inner = opponent & kInnerColumns;
  Set found = (inner + (inner & player << 1)) & ~inner;
#pragma GCC unroll 4
  for (int line = 0; line < 4; ++line) {
    const int step = kSteps[line];
    const Set enclosable = opponent & kEnclosable[line];
    const Set pairs = enclosable & enclosable << step;
    Set up = enclosable & player << step, down = enclosable & player >> step;
    up |= enclosable & up << step;
    down |= enclosable & down >> step;
#pragma GCC unroll 2
    for (int twice = 0; twice < 2; ++twice) {
      up |= pairs & up << 2 * step;
      down |= pairs >> step & down >> 2 * step;
    }
    found |= line ? up << step | down >> step : down >> step;
  }
  return found & ~(player | opponent);
}

}  // namespace outflank
