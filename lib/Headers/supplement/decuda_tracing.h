// How the portable NVTX reaches a target's profiler. mappings/tracing.yaml
// names each target's side.
#pragma once

// Both return the depth of the range, or a negative number if nobody counts.
int decudaTracePush(const char *name);
int decudaTracePop(void);

unsigned long decudaTraceStart(const char *name);
void decudaTraceStop(unsigned long range);
void decudaTraceMark(const char *name);
