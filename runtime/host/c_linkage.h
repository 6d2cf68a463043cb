// For a function of a C file that is now compiled as C++.
#pragma once

#ifdef __cplusplus
#define DECUDA_EXTERN_C extern "C"
#else
#define DECUDA_EXTERN_C extern
#endif
