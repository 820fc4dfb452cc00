// The network in NEON.
#pragma once

#include "rows.hpp"

namespace outflank {

inline int forward(const Weights& weights, const Fillings& fillings, int empties) {
  alignas(16) std::int16_t pooled[kWidth];
  int16x8_t totals[kWidth / 8] = {};
#pragma GCC unroll 2
  for (int view = 0; view < kViews; view += 2) {
    Bytes one[4], other[4];
    add_rows(weights.rows, fillings, empties, view, one);
    add_rows(weights.rows, fillings, empties, view + 1, other);
    for (int half : {0, 1}) {
      const Bytes gates = vmaxq_s8(one[half], Bytes{}), more = vmaxq_s8(other[half], Bytes{});
      const int16x8_t low = vmlal_s8(vmull_s8(vget_low_s8(gates), vget_low_s8(one[2 + half])),
                                     vget_low_s8(more), vget_low_s8(other[2 + half]));
      const int16x8_t high =
          vmlal_high_s8(vmull_high_s8(gates, one[2 + half]), more, other[2 + half]);
      totals[2 * half] = vrsraq_n_s16(totals[2 * half], low, kProductShift);
      totals[2 * half + 1] = vrsraq_n_s16(totals[2 * half + 1], high, kProductShift);
    }
  }
  for (int part = 0; part < kWidth / 8; ++part) vst1q_s16(pooled + 8 * part, totals[part]);

  const Weights::Phase& phase = weights.phases[phase_of(empties)];
  int32x4_t total = {};
  for (int unit = 0; unit < kHidden; unit += 4) {
    int32x4_t hidden = vld1q_s32(phase.hidden_bias + unit);
#pragma GCC unroll 16
    for (int pair = 0; pair < kWidth / 2; ++pair) {
      const int16x4x2_t factors = vld2_s16(phase.hidden[pair][unit]);
      hidden = vmlal_n_s16(hidden, factors.val[0], pooled[2 * pair]);
      hidden = vmlal_n_s16(hidden, factors.val[1], pooled[2 * pair + 1]);
    }
    hidden = vshrq_n_s32(vmaxq_s32(hidden, vdupq_n_s32(0)), kHiddenShift);
    total = vmlaq_s32(total, hidden, vld1q_s32(phase.output + unit));
  }
  return vaddvq_s32(total);
}

}  // namespace outflank
