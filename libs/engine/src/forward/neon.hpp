// The network in NEON.
#pragma once

#include <arm_neon.h>

#include "rows.hpp"

namespace outflank {

inline int forward(const Weights& weights, const Fillings& fillings, int empties) {
  alignas(16) std::int16_t pooled[kWidth];
  int16x8_t totals[kWidth / 8] = {};
#pragma GCC unroll 4
  for (int view = 0; view < kViews; ++view) {
    int8x16x2_t sums = vld1q_s8_x2(weights.bias[empties]);
#pragma GCC unroll 16
    for (int read = 0; read < kReads; ++read) {
      const std::int8_t* from = row(weights, fillings, view, read);
      sums = {vqaddq_s8(sums.val[0], vld1q_s8(from)), vqaddq_s8(sums.val[1], vld1q_s8(from + 16))};
    }
    for (int half : {0, 1}) {
      const int8x16_t kept = vmaxq_s8(sums.val[half], vdupq_n_s8(0));
      totals[2 * half] = vaddw_s8(totals[2 * half], vget_low_s8(kept));
      totals[2 * half + 1] = vaddw_high_s8(totals[2 * half + 1], kept);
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
