// The element types by which a program describes data to a library.
#pragma once

namespace decuda {

enum data_type {
  real_16f = 2,
  complex_16f = 6,
  real_16bf = 14,
  complex_16bf,
  real_32f = 0,
  complex_32f = 4,
  real_64f = 1,
  complex_64f = 5,
  real_4i = 16,
  complex_4i,
  real_4u,
  complex_4u,
  real_8i = 3,
  complex_8i = 7,
  real_8u,
  complex_8u,
  real_16i = 20,
  complex_16i,
  real_16u,
  complex_16u,
  real_32i = 10,
  complex_32i,
  real_32u,
  complex_32u,
  real_64i = 24,
  complex_64i,
  real_64u,
  complex_64u,
  real_8f_e4m3,
  real_8f_ue4m3 = 28,
  real_8f_e5m2,
  real_8f_ue8m0,
  real_6f_e2m3,
  real_6f_e3m2,
  real_4f_e2m1,
};

} // namespace decuda
