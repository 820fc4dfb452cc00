// A position as the side to move sees it. Square a1 is bit 0, b1 is bit 1 and h8 is bit 63.
#pragma once

#include <bit>
#include <cstdint>

namespace outflank {

using Bits = std::uint64_t;

constexpr int kNoSquare = 64;
constexpr Bits kCorners = 0x8100000000000081;
constexpr Bits kBorder = 0xFF818181818181FF;
constexpr Bits kInnerColumns = 0x7E7E7E7E7E7E7E7E;

// Estimates are in 64ths of a disc. Exact scores are in whole discs.
constexpr int kDisc = 64;
constexpr int kInfinity = 65 * kDisc;

constexpr Bits bit(int square) { return Bits{1} << square; }
constexpr int count(Bits squares) { return std::popcount(squares); }
constexpr int first(Bits squares) { return std::countr_zero(squares); }

// Lets `for (int square : each(squares))` visit a set in board order.
struct each {
  Bits rest;
  constexpr explicit each(Bits squares) : rest(squares) {}
  constexpr each begin() const { return *this; }
  constexpr Bits end() const { return 0; }
  constexpr bool operator!=(Bits none) const { return rest != none; }
  constexpr int operator*() const { return first(rest); }
  constexpr void operator++() { rest &= rest - 1; }
};

struct Board {
  Bits player;
  Bits opponent;

  static constexpr Board start() { return {0x0000000810000000, 0x0000001008000000}; }

  constexpr Bits empty() const { return ~(player | opponent); }
  constexpr int empties() const { return count(empty()); }
  constexpr Board passed() const { return {opponent, player}; }
  constexpr Board after(int square, Bits flipped) const {
    return {opponent ^ flipped, player ^ flipped ^ bit(square)};
  }

  // The mover's lead in a finished game, with the empty squares given to the winner.
  constexpr int final_score() const {
    const int lead = count(player) - count(opponent);
    return lead > 0 ? lead + empties() : lead < 0 ? lead - empties() : 0;
  }

  constexpr bool operator==(const Board&) const = default;
};

}  // namespace outflank
