// What the trainer learns from, and the files that it keeps between runs.
#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <span>
#include <vector>

#include "board.hpp"

namespace outflank {

struct [[gnu::packed]] Sample {
  Bits player;
  Bits opponent;
  std::int16_t score;  // in 64ths of a disc
};

inline int random_square(Bits squares, std::mt19937_64& random) {
  for (int skipped = random() % count(squares); skipped; --skipped) squares &= squares - 1;
  return first(squares);
}

template <typename Item>
void append_from(const std::filesystem::path& path, std::vector<Item>& items) {
  const std::size_t before = items.size();
  items.resize(before + std::filesystem::file_size(path) / sizeof(Item));
  std::ifstream file(path, std::ios::binary);
  file.exceptions(std::ios::failbit);
  file.read(reinterpret_cast<char*>(items.data() + before), (items.size() - before) * sizeof(Item));
}

// The file appears whole or not at all, so a run can be stopped at any moment.
inline void save(const std::filesystem::path& path, std::span<const std::byte> bytes) {
  const std::filesystem::path partial = path.string() + ".partial";
  std::ofstream file(partial, std::ios::binary);
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.write(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  file.close();
  std::filesystem::rename(partial, path);
}

}  // namespace outflank
