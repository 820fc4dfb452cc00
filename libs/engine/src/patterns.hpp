// What the evaluation looks at. The board is seen from each of its four corners in turn, and every
// view reads the same patterns, written here as seen from a1.
#pragma once

#include <array>
#include <cstring>
#include <string_view>
#include <utility>

#include "board.hpp"

namespace outflank {

constexpr int kViews = 4;

// The square of the board that lies at `square` in a view.
constexpr int seen_from(int view, int square) {
  int x = square % 8, y = square / 8;
  for (int turn = 0; turn < view; ++turn) x = 7 - std::exchange(y, x);
  return 8 * y + x;
}

// Each square is empty, the mover's or the opponent's.
constexpr std::string_view kDiscPatterns[] = {
    "a1b1c1d1e1f1g1h1b2",  // the two edges
    "a1a2a3a4a5a6a7a8b2",
    "a1b1c1a2b2c2a3b3c3",  // the corner, and the blocks beside it
    "b1c1d1e1b2c2d2e2d3", "a2a3a4a5b2b3b4b5c4",
    "a2b2c2d2e2f2g2h2",  // the inner rows
    "a3b3c3d3e3f3g3h3",   "a4b4c4d4e4f4g4h4",
    "a1b2c3d4e5f6g7h8",  // the diagonals
    "b1c2d3e4f5g6h7a1",   "c1d2e3f4g5h6c2d3",   "d1c2b3a4e1d2c3b4a5",
};

// Each square is a legal move or not. Read once for the mover and once for the opponent.
constexpr std::string_view kMovePatterns[] = {"a1b1c1d1a2b2c2d2a3b3a4b4", "d1e1d2e2c3d3e3f3"};

constexpr int kDiscReads = std::size(kDiscPatterns);
constexpr int kMoveReads = std::size(kMovePatterns);
constexpr int kReads = kDiscReads + 2 * kMoveReads;

// Every filling of every pattern has a row of weights. These are each pattern's first row.
inline constexpr auto kFirstRow = [] {
  std::array<int, kReads + 1> starts{};
  for (int read = 0; read < kReads; ++read) {
    const bool discs = read < kDiscReads;
    const auto squares =
        discs ? kDiscPatterns[read] : kMovePatterns[(read - kDiscReads) % kMoveReads];
    int fillings = 1;
    for (std::size_t at = 0; at < squares.size(); at += 2) fillings *= discs ? 3 : 2;
    starts[read + 1] = starts[read] + fillings;
  }
  return starts;
}();
constexpr int kRows = kFirstRow.back();

// Where it fits in 16 bits, a filling is kept multiplied by eight: an x86 address can scale it by
// eight more, which reaches a row of 64 bytes with no arithmetic.
constexpr int stride(int read) { return kFirstRow[read + 1] - kFirstRow[read] <= 1 << 13 ? 8 : 1; }

// The filling of every pattern in one position: a number in base 3 or 2, times its stride.
struct alignas(32) Fillings {
  std::uint16_t discs[kViews * kDiscReads];
  std::uint16_t moves[2][kViews * kMoveReads];

  std::size_t at(int view, int read) const {
    if (read < kDiscReads) return discs[view * kDiscReads + read];
    read -= kDiscReads;
    return moves[read / kMoveReads][view * kMoveReads + read % kMoveReads];
  }
};

// A filling is a sum over squares, so it is also a sum over the board's rows, and one look-up for
// each row gives that row's share of all patterns at once. Nothing is kept between positions.
class PatternReader {
 public:
  PatternReader() {
    tabulate(kDiscPatterns, 3, 0, discs_);
    tabulate(kMovePatterns, 2, kDiscReads, moves_);
  }

  [[gnu::always_inline]] Fillings read(Board board, Bits legal, Bits replies) const {
    Sixteen discs[kDiscParts] = {};
    add(discs_, board.opponent, discs);
    for (Sixteen& part : discs) part += part;
    add(discs_, board.player, discs);
    Eight moves[2][1] = {};
    add(moves_, legal, moves[0]);
    add(moves_, replies, moves[1]);
    Fillings fillings;
    for (int part = 0; part < kDiscParts; ++part) {
      std::memcpy(fillings.discs + 16 * part, discs + part, sizeof(Sixteen));
    }
    for (int side : {0, 1}) std::memcpy(fillings.moves[side], moves[side], sizeof(Eight));
    return fillings;
  }

 private:
  using Sixteen = std::uint16_t __attribute__((vector_size(32)));
  using Eight = std::uint16_t __attribute__((vector_size(16)));
  static constexpr int kDiscParts = kViews * kDiscReads / 16;
  static_assert(kViews * kDiscReads % 16 == 0 && kViews * kMoveReads == 8);

  template <typename Vector, int kParts>
  static void add(const Vector (&shares)[8][256][kParts], Bits squares, Vector (&total)[kParts]) {
    for (int row = 0; row < 8; ++row) {
      const Vector* share = shares[row][squares >> 8 * row & 0xFF];
      for (int part = 0; part < kParts; ++part) total[part] += share[part];
    }
  }

  template <int kPatterns, typename Vector, int kParts>
  static void tabulate(const std::string_view (&patterns)[kPatterns], int base, int first_read,
                       Vector (&shares)[8][256][kParts]) {
    constexpr int lanes = sizeof(Vector) / 2;
    for (int slot = 0; slot < kViews * kPatterns; ++slot) {
      const std::string_view squares = patterns[slot % kPatterns];
      for (int at = 0, digit = stride(first_read + slot % kPatterns); at < int(squares.size());
           at += 2, digit *= base) {
        const int square =
            seen_from(slot / kPatterns, 8 * (squares[at + 1] - '1') + squares[at] - 'a');
        for (int row = 0; row < 256; ++row) {
          if (row >> square % 8 & 1) shares[square / 8][row][slot / lanes][slot % lanes] += digit;
        }
      }
    }
  }

  alignas(64) Sixteen discs_[8][256][kDiscParts] = {};
  Eight moves_[8][256][1] = {};
};

}  // namespace outflank
