// One kernel and its launch. docs/architecture.md follows them through the tool.

__kernel void scale(__global float *x, float a, int n) {
  int i = (uint)get_group_id(0) * (uint)get_local_size(0) + (uint)get_local_id(0);
  if (i < n)
    x[i] *= a;
}
