// What a launch or a stream may be told. Only `cooperative` has an effect. The
// fields keep CUDA's names, and the constants its numbers.
#pragma once

#include "stream.h"

namespace decuda {

enum access_property { access_normal, access_streaming, access_persisting };

struct access_window {
  void *base_ptr;
  size_t num_bytes;
  float hitRatio;
  access_property hitProp, missProp;
};

enum waiting_policy {
  wait_automatically = 1,
  wait_spinning,
  wait_yielding,
  wait_blocking,
};

enum launch_attribute_id {
  launch_ignored,
  launch_access_window,
  launch_cooperative,
  launch_waiting_policy,
  launch_may_start_early = 6,
  launch_priority = 8,
  launch_carveout = 14,
};

union launch_attribute_value {
  char pad[64];
  access_window accessPolicyWindow;
  int cooperative;
  waiting_policy syncPolicy;
  int programmaticStreamSerializationAllowed;
  int priority;
  unsigned sharedMemCarveout;
};

struct launch_attribute {
  launch_attribute_id id;
  char pad[4];
  launch_attribute_value val;
};

inline error hint_stream(stream, launch_attribute_id,
                         const launch_attribute_value *value) {
  return value ? success : record_error(error_invalid_value);
}

} // namespace decuda
