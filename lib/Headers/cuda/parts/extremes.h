// The minima and maxima for dynamic programming, for the sides that
// __DECUDA_SIDES names.
#pragma once

#define __DECUDA_EXTREME(STEM, LANES, T)                                       \
  __DECUDA_SIDES T __vi##STEM##3_##LANES(T, T, T);                             \
  __DECUDA_SIDES T __viadd##STEM##_##LANES(T, T, T);
#define __DECUDA_SIGNED_EXTREME(STEM, LANES, T)                                \
  __DECUDA_EXTREME(STEM, LANES, T)                                             \
  __DECUDA_EXTREME(STEM, LANES##_relu, T)                                      \
  __DECUDA_SIDES T __vi##STEM##_##LANES##_relu(T, T);
#define __DECUDA_EXTREMES(STEM)                                                \
  __DECUDA_SIGNED_EXTREME(STEM, s32, int)                                      \
  __DECUDA_SIGNED_EXTREME(STEM, s16x2, unsigned int)                           \
  __DECUDA_EXTREME(STEM, u32, unsigned int)                                    \
  __DECUDA_EXTREME(STEM, u16x2, unsigned int)                                  \
  __DECUDA_SIDES int __vib##STEM##_s32(int, int, bool *);                      \
  __DECUDA_SIDES unsigned int __vib##STEM##_u32(unsigned int, unsigned int,    \
                                                bool *);                       \
  __DECUDA_SIDES unsigned int __vib##STEM##_s16x2(unsigned int, unsigned int,  \
                                                  bool *high, bool *low);      \
  __DECUDA_SIDES unsigned int __vib##STEM##_u16x2(unsigned int, unsigned int,  \
                                                  bool *high, bool *low);

__DECUDA_EXTREMES(max)
__DECUDA_EXTREMES(min)

#undef __DECUDA_EXTREMES
#undef __DECUDA_SIGNED_EXTREME
#undef __DECUDA_EXTREME
