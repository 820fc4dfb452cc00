// Flipping on eight boards at once.
#pragma once

#include "../geometry.hpp"
#include "lanes.hpp"

namespace outflank {

// Rays in the order of kSteps. They are shifted to each lane's square, as reading a table by lane
// is slow. Then they wrap round the board, but a run stops at the rim first.
constexpr Bits kUpFromFirst[4] = {0xFE, 0x0101010101010100, 0x8040201008040200, 0x0002040810204080};
constexpr Bits kDownFromLast[4] = {0x7F00000000000000, 0x0080808080808080, 0x0040201008040201,
                                   0x0102040810204000};

// What flipping needs to know of one square in each lane.
class Reach {
 public:
  explicit Reach(Lanes disc) {
    const Lanes above = leading_zeros(disc);
#pragma GCC unroll 4
    for (int line = 0; line < 4; ++line) {
      up_[line] =
          Lanes(_mm512_sllv_epi64(_mm512_set1_epi64(kUpFromFirst[line]), __m512i(63 - above)));
      down_[line] =
          Lanes(_mm512_srlv_epi64(_mm512_set1_epi64(kDownFromLast[line]), __m512i(above)));
    }
  }

  [[gnu::always_inline]] Lanes flips(Lanes player, Lanes opponent) const {
    Lanes up = {}, down = {};
#pragma GCC unroll 4
    for (int line = 0; line < 4; ++line) {
      const Lanes enclosable = opponent & kEnclosable[line];
      // A span runs as far as the nearest square that can't be enclosed, and includes it.
      const auto add = [&](Lanes& flipped, Lanes span) {
        const Mask closed = _mm512_test_epi64_mask(__m512i(span), __m512i(player));
        constexpr int a_or_b_and_c = 0xF8;
        flipped = Lanes(_mm512_mask_ternarylogic_epi64(__m512i(flipped), closed, __m512i(span),
                                                       __m512i(enclosable), a_or_b_and_c));
      };
      const Lanes stops = up_[line] & ~enclosable;
      add(up, (stops ^ (stops - 1)) & up_[line]);
      const __m512i gap = __m512i(leading_zeros(down_[line] & ~enclosable));
      add(down, Lanes(_mm512_srav_epi64(_mm512_set1_epi64(bit(63)), gap)) & down_[line]);
    }
    return up | down;
  }

 private:
  static Lanes leading_zeros(Lanes a) { return Lanes(_mm512_lzcnt_epi64(__m512i(a))); }

  Lanes up_[4], down_[4];
};

}  // namespace outflank
