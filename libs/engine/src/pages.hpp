// Zeroed memory for large tables. It costs nothing until it is touched.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <new>

namespace outflank {

template <typename Item>
class Pages {
 public:
  explicit Pages(std::size_t items) : bytes_(items * sizeof(Item) + 2 * kHugePage) {
    mapping_ = mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping_ == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    // Look-ups land all over a table, and with small pages nearly each would miss the TLB.
    madvise(mapping_, bytes_, MADV_HUGEPAGE);
#endif
    const auto address = reinterpret_cast<std::uintptr_t>(mapping_);
    items_ = reinterpret_cast<Item*>((address + kHugePage - 1) / kHugePage * kHugePage);
  }
  ~Pages() { munmap(mapping_, bytes_); }
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;

  Item& operator[](std::size_t index) const { return items_[index]; }

 private:
  static constexpr std::size_t kHugePage = 2 << 20;
  std::size_t bytes_;
  void* mapping_;
  Item* items_;
};

}  // namespace outflank
