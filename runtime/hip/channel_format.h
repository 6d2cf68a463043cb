// Channel formats of C++ types. ROCm 5.2 takes the vectors of unsigned char for
// signed, and signed char for unsigned, which changes what a texture returns.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

template <class T> inline hipChannelFormatDesc channel_format() {
  return hipCreateChannelDesc<T>();
}

template <> inline hipChannelFormatDesc channel_format<signed char>() {
  return hipCreateChannelDesc(8, 0, 0, 0, hipChannelFormatKindSigned);
}

template <> inline hipChannelFormatDesc channel_format<uchar1>() {
  return hipCreateChannelDesc(8, 0, 0, 0, hipChannelFormatKindUnsigned);
}

template <> inline hipChannelFormatDesc channel_format<uchar2>() {
  return hipCreateChannelDesc(8, 8, 0, 0, hipChannelFormatKindUnsigned);
}

template <> inline hipChannelFormatDesc channel_format<uchar4>() {
  return hipCreateChannelDesc(8, 8, 8, 8, hipChannelFormatKindUnsigned);
}

} // namespace decuda
