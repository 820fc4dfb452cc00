// The rules on one board.
#pragma once

#include "path.hpp"

#if OUTFLANK_AVX2
#include "moves_avx2.hpp"
#elif OUTFLANK_NEON
#include "moves_neon.hpp"
#else
#include "moves_portable.hpp"
#endif

namespace outflank {

inline Board play(Board board, int square) { return board.after(square, flips(board, square)); }

// The leaves of the game tree at `depth`. A pass counts as a ply, and a finished game as a leaf.
inline std::uint64_t perft(Board board, int depth) {
  if (depth == 0) return 1;
  const Bits legal = moves(board);
  if (!legal) return moves(board.passed()) ? perft(board.passed(), depth - 1) : 1;
  if (depth == 1) return count(legal);
  std::uint64_t leaves = 0;
  for (int square : each(legal)) leaves += perft(play(board, square), depth - 1);
  return leaves;
}

}  // namespace outflank
