// A transposition table: what earlier searches found out about a position.
#pragma once

#include <algorithm>

#include "board.hpp"
#include "pages.hpp"

namespace outflank {

// The place in the table and the check are hashed separately, so a look-up mistakes one position
// for another about once in 2^62.
struct Key {
  std::uint64_t place;
  std::uint64_t check;
};

inline Key key_of(Board board, std::uint64_t salt) {
  const auto fold = [](std::uint64_t a, std::uint64_t b) {
    const auto product = static_cast<unsigned __int128>(a) * b;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
  };
  const std::uint64_t player = fold(board.player ^ salt, 0x9E3779B97F4A7C15);
  const std::uint64_t opponent = fold(board.opponent ^ 0x2545F4914F6CDD1D, 0xD6E8FEB86659FD93);
  return {player + opponent, player ^ std::rotl(opponent, 29)};
}

struct Entry {
  std::uint64_t check;
  std::int16_t lower;
  std::int16_t upper;
  std::uint8_t quality;  // the bounds hold for any search of at most this depth or confidence
  std::uint8_t effort;   // entries that took more of it are kept longer
  std::uint8_t square;
  std::uint8_t age;
};

class Table {
 public:
  explicit Table(int log2_bytes)
      : shift_(70 - log2_bytes), buckets_(std::size_t{1} << (log2_bytes - 6)) {}

  // Entries from before this call stay readable, but are the first to be replaced.
  void grow_older() { ++age_; }

  void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }

  const Entry* find(Key key) const {
    for (const Entry& entry : bucket(key).entries) {
      if (entry.check == key.check) return &entry;
    }
    return nullptr;
  }

  // Records the result of a search with the window (alpha, beta).
  void store(Key key, int quality, int effort, int alpha, int beta, int score, int square) {
    Entry* target = nullptr;
    int least = 1 << 30;
    for (Entry& entry : bucket(key).entries) {
      if (entry.check == key.check) {
        target = &entry;
        break;
      }
      const int worth = entry.effort + (entry.age == age_ ? 256 : 0);
      if (worth < least) least = worth, target = &entry;
    }
    Entry& entry = *target;
    const bool known = entry.check == key.check;
    entry.age = age_;
    if (known && entry.quality > quality) return;
    // A selective search may contradict an earlier one, and then the later is believed.
    const bool contradicts =
        (score > alpha && score > entry.upper) || (score < beta && score < entry.lower);
    if (!known || entry.quality < quality || contradicts)
      entry.lower = -kInfinity, entry.upper = kInfinity;
    if (score > alpha) entry.lower = std::max<int>(entry.lower, score);
    if (score < beta) entry.upper = std::min<int>(entry.upper, score);
    if (score > alpha || !known) entry.square = square;
    entry.check = key.check;
    entry.quality = quality;
    entry.effort = effort;
  }

 private:
  struct alignas(64) Bucket {
    Entry entries[4];
  };

  Bucket& bucket(Key key) const { return buckets_[key.place >> shift_]; }

  int shift_;
  Pages<Bucket> buckets_;
  std::uint8_t age_ = 1;
};

}  // namespace outflank
