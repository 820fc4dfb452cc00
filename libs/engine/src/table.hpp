// A transposition table: what earlier searches found out about a position.
#pragma once

#include <algorithm>
#include <atomic>
#include <utility>

#include "board.hpp"
#include "pages.hpp"

namespace outflank {

// The place in the table and the check are hashed separately, so a look-up mistakes one position
// for another about once in 2^62.
struct Key {
  std::uint64_t place;
  std::uint64_t check;
};

constexpr std::uint64_t kFirstSalt = 0x6A09E667F3BCC909;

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
  std::int16_t lower = -kInfinity;
  std::int16_t upper = kInfinity;
  std::uint8_t quality = 0;  // the bounds hold for any search of at most this depth or confidence
  std::uint8_t effort = 0;   // entries that took more of it are kept longer
  std::uint8_t square = kNoSquare;
  std::uint8_t age = 0;
};

// Threads share one without locks. A slot's check is mixed with its entry, so a slot whose halves
// were written by two threads matches no position.
class Table {
 public:
  explicit Table(int log2_bytes)
      : shift_(70 - log2_bytes), buckets_(std::size_t{1} << (log2_bytes - 6)) {}

  // Entries from before this call stay readable, but are the first to be replaced.
  void grow_older() { ++age_; }

  void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }

  // Bounds of a lower quality are left out. For an unknown position, so is everything.
  Entry find(Key key, int quality) const {
    for (const Slot& slot : bucket(key).slots) {
      const auto [check, entry] = slot.read();
      if (check == key.check)
        return entry.quality >= quality ? entry : Entry{.square = entry.square};
    }
    return {};
  }

  // Records the result of a search with the window (alpha, beta).
  void store(Key key, int quality, int effort, int alpha, int beta, int score, int square) {
    Slot* target = nullptr;
    Entry entry = {.square = std::uint8_t(square)};
    int least = 1 << 30;
    for (Slot& slot : bucket(key).slots) {
      const auto [check, held] = slot.read();
      if (check == key.check) {
        target = &slot, entry = held;
        break;
      }
      const int worth = held.effort + (held.age == age_ ? 256 : 0);
      if (worth < least) least = worth, target = &slot;
    }
    entry.age = age_;
    if (entry.quality <= quality) {
      // A selective search may contradict an earlier one, and then the later is believed.
      const bool contradicts =
          (score > alpha && score > entry.upper) || (score < beta && score < entry.lower);
      if (entry.quality < quality || contradicts) entry.lower = -kInfinity, entry.upper = kInfinity;
      if (score > alpha) entry.lower = std::max<int>(entry.lower, score), entry.square = square;
      if (score < beta) entry.upper = std::min<int>(entry.upper, score);
      entry.quality = quality;
      entry.effort = effort;
    }
    target->write(key.check, entry);
  }

 private:
  struct Slot {
    std::atomic<std::uint64_t> mixed, bits;

    std::pair<std::uint64_t, Entry> read() const {
      const std::uint64_t entry = bits.load(std::memory_order_relaxed);
      return {mixed.load(std::memory_order_relaxed) ^ entry, std::bit_cast<Entry>(entry)};
    }

    void write(std::uint64_t check, Entry entry) {
      bits.store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
      mixed.store(check ^ std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
    }
  };

  struct alignas(64) Bucket {
    Slot slots[4];
  };

  Bucket& bucket(Key key) const { return buckets_[key.place >> shift_]; }

  int shift_;
  Pages<Bucket> buckets_;
  std::uint8_t age_ = 1;
};

}  // namespace outflank
