// The engine is compiled once for each instruction set, and Python loads the one that fits.
#pragma once

#if defined(OUTFLANK_PORTABLE)
#elif defined(__AVX512VL__) && defined(__AVX512CD__) && defined(__AVX512DQ__) && \
    defined(__AVX512VPOPCNTDQ__) && defined(__AVX512VNNI__)
#define OUTFLANK_AVX512 1
#define OUTFLANK_AVX2 1
#elif defined(__AVX2__)
#define OUTFLANK_AVX2 1
#elif defined(__ARM_NEON) && defined(__aarch64__)
#define OUTFLANK_NEON 1
#endif
