// PTX's special registers, shuffles and votes, against what its manual says of
// each lane. The block's rows are narrower than a warp.
#include <cmath>
#include <cstdio>

const int threads = 64, most = 24;

__global__ void cooperate(unsigned *all, float *reals, int distance) {
  unsigned lane, warp, x, y, width, r, within;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  asm("mov.u32 %0, %warpid;" : "=r"(warp));
  asm("mov.u32 %0, %%tid.x; mov.u32 %1, %%tid.y;" : "=r"(x), "=r"(y));
  asm("mov.u32 %0, %%ntid.x;" : "=r"(width));
  const unsigned id = y * width + x;
  unsigned *out = all + most * id;
  *out++ = warp * 32 + lane;
  asm("mov.u32 %0, %%lanemask_lt;" : "=r"(*out++));
  asm("mov.u32 %0, %%lanemask_gt;" : "=r"(*out++));
  asm volatile("shfl.sync.down.b32 %0, %1, 3, 0x1f, 0xffffffff;" : "=r"(*out++) : "r"(id));
  asm volatile("shfl.sync.idx.b32 %0, %1, %2, 0x1f, -1;" : "=r"(*out++) : "r"(id), "r"(distance + 32));
  asm volatile("shfl.sync.idx.b32 %0, %1, 2, 0x181f, -1;" : "=r"(*out++) : "r"(id));
  asm volatile("{ .reg .pred p; shfl.sync.down.b32 %0|p, %2, %3, 0x101f, -1; selp.u32 %1, 1, 0, p; }"
               : "=r"(r), "=r"(within) : "r"(id), "r"(distance));
  *out++ = r * 2 + within;
  r = 1;
  for (int step = 1; step < 32; step *= 2)
    asm volatile("{ .reg .u32 t; .reg .pred p;"
                 "  shfl.sync.up.b32 t|p, %1, %2, 0, 0xffffffff;"
                 "  @p add.u32 t, t, %1; mov.u32 %0, t; }"
                 : "=r"(r) : "r"(r), "r"(step));
  *out++ = r;
  asm volatile("{ .reg .pred p; setp.eq.u32 p, %1, 0; vote.sync.ballot.b32 %0, !p, -1; }"
               : "=r"(*out++) : "r"(lane % 4));
  asm volatile("{ .reg .pred p; setp.eq.u32 p, %1, 40; vote.sync.any.pred p, p, -1; selp.u32 %0, 1, 0, p; }"
               : "=r"(*out++) : "r"(id));
  asm volatile("redux.sync.max.u32 %0, %1, 0xffffffff;" : "=r"(*out++) : "r"(id));
  asm volatile("match.any.sync.b32 %0, %1, 0xffffffff;" : "=r"(*out++) : "r"(lane / 8));
  asm volatile("bar.warp.sync 0xffffffff;");
  asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 50; bar.red.popc.u32 %0, 0, p; }"
               : "=r"(*out++) : "r"(id));

  float other, power, logarithm, root, tangent;
  asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 0x1f, 0xffffffff;"
               : "=f"(other) : "f"(id * 0.125f + 1), "r"(distance));
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(power) : "f"(other));
  asm("lg2.approx.f32 %0, %1;" : "=f"(logarithm) : "f"(power));
  asm("rsqrt.approx.ftz.f32 %0, %1; rcp.approx.f32 %0, %0;" : "=f"(root) : "f"(logarithm));
  asm("tanh.approx.f32 %0, %1;" : "=f"(tangent) : "f"(root - 2));
  reals[id] = tangent;
}

int main() {
  unsigned *all;
  float *reals;
  cudaMallocManaged(&all, threads * most * sizeof *all);
  cudaMallocManaged(&reals, threads * sizeof *reals);
  cooperate<<<1, dim3(16, 4)>>>(all, reals, 5);
  cudaDeviceSynchronize();
  int right = 0;
  for (unsigned id = 0; id < threads; ++id) {
    const unsigned lane = id % 32, first = id - lane;
    const unsigned wanted[] = {id, (1u << lane) - 1, 0xfffffffe << lane,
                               lane < 29 ? id + 3 : id, first + 5, id / 8 * 8 + 2,
                               lane % 16 < 11 ? (id + 5) * 2 + 1 : id * 2, lane + 1,
                               0xeeeeeeee, id / 32, first + 31, 0xffu << lane / 8 * 8, 50};
    for (unsigned i = 0; i < sizeof wanted / sizeof *wanted; ++i)
      if (all[most * id + i] == wanted[i])
        ++right;
      else
        printf("thread %u, result %u: %x, not %x\n", id, i, all[most * id + i], wanted[i]);
    right += fabs(reals[id] - tanh(sqrt((id ^ 5) * 0.125 + 1) - 2)) < 1e-3;
  }
  printf("%d are right\n", right);
}
