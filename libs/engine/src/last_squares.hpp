// The last few empty squares, where most of a solver's nodes are and bookkeeping costs more than
// it saves. Every function answers "is the score above alpha?" with a bound on that side of alpha.
#pragma once

#include <algorithm>

#include "moves.hpp"
#include "stability.hpp"

namespace outflank {

// For a full line of eight but for one place, given the mover's discs: twice the number flipped.
inline constexpr auto kLastFlips = [] {
  std::array<std::array<std::uint8_t, 256>, 8> table{};
  for (int place = 0; place < 8; ++place) {
    for (int own = 0; own < 256; ++own) {
      for (int step : {-1, 1}) {
        int at = place + step;
        while (at >= 0 && at < 8 && !(own >> at & 1)) at += step;
        if (at >= 0 && at < 8) table[place][own] += 2 * ((at - place) * step - 1);
      }
    }
  }
  return table;
}();

inline constexpr auto kDiagonals = [] {
  std::array<std::array<Bits, 2>, 64> diagonals{};
  for (int s = 0; s < 64; ++s) {
    diagonals[s] = {kRays[s].up[2] | kRays[s].down[2], kRays[s].up[3] | kRays[s].down[3]};
  }
  return diagonals;
}();

// Twice the discs that the owner of `discs` flips by filling the board at `square`.
inline int last_flips(Bits discs, unsigned square) {
  const unsigned x = square % 8, y = square / 8;
  // Each multiplication gathers one line into the top byte. Places off a short diagonal read as
  // opposing discs with nothing behind them, so they flip nothing.
  constexpr Bits column = 0x0101010101010101;
  return kLastFlips[x][discs >> (square & 56) & 0xFF] +
         kLastFlips[y][(discs >> x & column) * 0x0102040810204080 >> 56] +
         kLastFlips[x][(discs & kDiagonals[square][0]) * column >> 56] +
         kLastFlips[x][(discs & kDiagonals[square][1]) * column >> 56];
}

inline int solve_one(Bits player, int alpha, int square) {
  const int filled = 2 * count(player) - 62;
  if (const int gained = last_flips(player, square)) return filled + gained;
  const int unfilled = filled > 0 ? filled : filled - 2;
  if (unfilled <= alpha) return unfilled;
  const int lost = last_flips(~player, square);
  return lost ? filled - 2 - lost : unfilled;
}

inline Bits flips_if_any(Board board, int square) {
  return board.opponent & kFlippableNeighbours[square] ? flips(board, square) : 0;
}

constexpr int kNoMove = -66;

[[gnu::always_inline]] inline int best_of_two(Board board, int alpha, int a, int b,
                                              std::uint64_t& nodes) {
  int best = kNoMove;
  if (const Bits flipped = flips_if_any(board, a)) {
    ++nodes;
    best = -solve_one(board.opponent ^ flipped, ~alpha, b);
    if (best > alpha) return best;
  }
  if (const Bits flipped = flips_if_any(board, b)) {
    ++nodes;
    best = std::max(best, -solve_one(board.opponent ^ flipped, ~alpha, a));
  }
  return best;
}

// The opponent's null window is -alpha - 1, which is ~alpha.
inline int solve_two(Board board, int alpha, int a, int b, std::uint64_t& nodes) {
  ++nodes;
  if (const int best = best_of_two(board, alpha, a, b, nodes); best != kNoMove) return best;
  const int reply = best_of_two(board.passed(), ~alpha, a, b, nodes);
  return reply != kNoMove ? -reply : board.final_score();
}

// `a` is in an odd quadrant, so it is tried first.
[[gnu::always_inline]] inline int best_of_three(Board board, int alpha, int a, int b, int c,
                                                std::uint64_t& nodes) {
  int best = kNoMove;
  const auto wins = [&](int square, int one, int other) __attribute__((always_inline)) {
    if (const Bits flipped = flips_if_any(board, square)) {
      best = std::max(best, -solve_two(board.after(square, flipped), ~alpha, one, other, nodes));
    }
    return best > alpha;
  };
  if (!wins(a, b, c) && !wins(b, a, c)) wins(c, a, b);
  return best;
}

// `odd` is odd_quadrants() of the position, which its parent knows for less.
template <int kEmpties>
int solve_few(Board board, int alpha, Bits odd, std::uint64_t& nodes) {
  ++nodes;
  const Bits empty = board.empty();
  int best = kNoMove;
  if constexpr (kEmpties == 3) {
    const int a = first(empty & odd);
    const Bits rest = empty ^ bit(a);
    best = best_of_three(board, alpha, a, first(rest), first(rest & (rest - 1)), nodes);
  } else {
    if (const int ceiling = score_ceiling(board, kEmpties, alpha); ceiling <= alpha) return ceiling;
    // Odd quadrants come first, and in them the holes of one square, which allow no local reply.
    const Bits lone = ~neighbours(empty);
    for (Bits left = moves(board); left;) {
      const Bits preferred = left & odd ? left & odd : left;
      const int square = first(preferred & lone ? preferred & lone : preferred);
      left ^= bit(square);
      const int score =
          -solve_few<kEmpties - 1>(play(board, square), ~alpha, odd ^ kQuadrantOf[square], nodes);
      if (score > alpha) return score;
      best = std::max(best, score);
    }
  }
  if (best != kNoMove) return best;
  if (!moves(board.passed())) return board.final_score();
  return -solve_few<kEmpties>(board.passed(), ~alpha, odd, nodes);
}

constexpr int kFewEmpties = 6;

// Any position with at most kFewEmpties.
inline int solve_last(Board board, int alpha, std::uint64_t& nodes) {
  const Bits empty = board.empty();
  const Bits odd = odd_quadrants(empty);
  switch (count(empty)) {
    case 0:
      return board.final_score();
    case 1:
      return solve_one(board.player, alpha, first(empty));
    case 2:
      return solve_two(board, alpha, first(empty), first(empty & (empty - 1)), nodes);
    case 3:
      return solve_few<3>(board, alpha, odd, nodes);
    case 4:
      return solve_few<4>(board, alpha, odd, nodes);
    case 5:
      return solve_few<5>(board, alpha, odd, nodes);
    default:
      return solve_few<6>(board, alpha, odd, nodes);
  }
}

}  // namespace outflank
