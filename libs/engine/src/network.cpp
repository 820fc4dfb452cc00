#include "network.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "path.hpp"

#if OUTFLANK_AVX2
#include "forward/avx.hpp"
#elif OUTFLANK_NEON
#include "forward/neon.hpp"
#else
#include "forward/portable.hpp"
#endif

namespace outflank {

static_assert(std::endian::native == std::endian::little);

Network::Network(std::span<const std::byte> file) {
  if (file.size() != sizeof(Weights)) {
    throw std::invalid_argument("the weights file does not belong to this build of the engine");
  }
  new (&tables_[0].reader) PatternReader;
  std::memcpy(&tables_[0].weights, file.data(), file.size());
}

int Network::evaluate(Board board, Bits legal, Bits replies) const {
  constexpr int output_unit = (kPooledUnit * kLayerUnit >> kHiddenShift) * kLayerUnit;
  const Tables& tables = tables_[0];
  Fillings fillings = tables.reader.read(board, legal, replies);
  keep_in_memory(fillings);
  const int score =
      forward(tables.weights, fillings, board.empties()) / (output_unit / (kOutputDiscs * kDisc));
  // Only a finished game scores the full 64.
  return std::clamp(score, 1 - 64 * kDisc, 64 * kDisc - 1);
}

Hunches Network::hunches(Board board, Bits legal, Bits replies) const {
  const Tables& tables = tables_[0];
  Fillings fillings = tables.reader.read(board, legal, replies);
  keep_in_memory(fillings);
  Hunches hunches;
#pragma GCC unroll 4
  for (int view = 0; view < kViews; ++view) {
    Bytes sums[kHalfBoard / sizeof(Bytes)];
    add_rows(tables.weights.hunches, fillings, board.empties(), view, sums);
    std::memcpy(hunches.columns + view * kHalfBoard, sums, kHalfBoard);
  }
  return hunches;
}

}  // namespace outflank
