#include "trap.clh"

__kernel void append(__global int *digits, int digit) {
  *digits = *digits * 10 + digit;
}

__kernel void scale_float_2(__global float *x) { *x *= 2; }
__kernel void scale_float_3(__global float *x) { *x *= 3; }

__kernel void sum_range(__global int *sum, __global const int *first,
                        __global const int *last, __global int *null) {
  for (*sum = null ? -1 : 0; first != last; ++first)
    *sum += *first;
}

__kernel void follow(ulong table) { **(__global int *__global *)table += 1; }

typedef struct {
  char flag;
  double weights[2];
  short last;
} captured;

__kernel void apply_closure(__global float *x, captured c) {
  *x = c.flag + c.weights[1] + c.last;
}

__kernel void shape(__global uint *out, __local int4 *decuda_shared) {
  if (get_global_id(0) + get_global_id(1) + get_global_id(2) > 0)
    return;
  for (int i = 0; i < 3; ++i)
    out[i] = get_num_groups(i) * 100 + get_local_size(i);
  out[3] = (size_t)decuda_shared % 16;
}

__kernel void use_variables(__global int *weights, __global int *counter,
                            __global int *elsewhere, __global int *own) {
  *counter += weights[1] + *elsewhere + *own;
  ++weights[0];
}

__kernel void use_unknown(__global int *unknown) { *unknown = 1; }

__kernel void check(int x, __global int *decuda_status) {
  if (x < 0)
    decuda_trap(decuda_status);
  decuda_assert(decuda_status, x % 2 != 1);
}
