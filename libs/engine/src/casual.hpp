// The opponent for the middle levels: it judges a position by the rules of thumb that people use.
#pragma once

#include <cstdint>

#include "board.hpp"

namespace outflank {

// Corners, edges, mobility and, late on, the disc count; in 64ths of a disc for the mover.
int rule_of_thumb(Board board);

// The value of a position after a plain alpha-beta search of `depth` moves. It needs no table.
int look_ahead(Board board, int depth, int alpha, int beta, std::uint64_t& nodes);

}  // namespace outflank
