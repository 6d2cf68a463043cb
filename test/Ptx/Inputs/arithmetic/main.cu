// Prints what each instruction gives for a few operands, a line each.
#include <cstdio>

const int rounds = 6, most = 160;

struct Operands { unsigned a, b, c; float x, y, z; };

struct Results {
  unsigned long long *next;
  __device__ void add(unsigned long long bits) { *next++ = bits; }
  __device__ void add(unsigned bits) { *next++ = bits; }
  __device__ void add(unsigned short bits) { *next++ = bits; }
  __device__ void add(float real) { add(__float_as_uint(real)); }
  __device__ void add(double real) { *next++ = __double_as_longlong(real); }
};

__device__ __forceinline__ void compute(Operands in, Results &out) {
  const unsigned a = in.a, b = in.b, c = in.c;
  const unsigned long long A = a * 0x100000003ull, B = b * 0x500000001ull, C = c;
  const unsigned short ha = a, hb = b;
  const float x = in.x, y = in.y, z = in.z;
  const double X = x * 1.1, Y = y;
  unsigned r;
  unsigned long long wide;
  unsigned short narrow;
  float real;
  double precise;
  asm("add.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("sub.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("add.sat.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("sub.sat.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("mul.lo.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("mul.hi.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("mul.hi.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("mul24.lo.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("mul24.lo.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("min.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("max.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("and.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("or.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("xor.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("shl.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("shr.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("shr.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("mad.lo.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("mad.hi.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("mad24.lo.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("sad.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("sad.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("shf.l.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("shf.r.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("bfe.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("bfe.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("prmt.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("dp4a.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("dp4a.s32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("dp4a.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("dp4a.s32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("dp2a.lo.s32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("dp2a.hi.u32.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("vabsdiff.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("vshr.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("slct.u32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("neg.s32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("abs.s32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("not.b32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("cnot.b32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("popc.b32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("clz.b32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("brev.b32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("bfind.u32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("bfind.s32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("bfind.shiftamt.u32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("cvt.s32.s8 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("cvt.sat.u8.s32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("cvt.sat.s8.u32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("cvt.sat.u32.s32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("cvt.sat.s32.u32 %0, %1;" : "=r"(r) : "r"(a)); out.add(r);
  asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(r) : "r"(a), "r"(b), "r"(c), "r"(b >> 8)); out.add(r);
  asm("lop3.b32 %0, %1, %2, %3, 0xb8;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("lop3.b32 %0, %1, %2, %3, 0x96;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("div.s32 %0, %1, -7;" : "=r"(r) : "r"(a)); out.add(r);
  asm("rem.u32 %0, %1, 1000;" : "=r"(r) : "r"(a)); out.add(r);
  asm("shl.b32 %0, %1, 40;" : "=r"(r) : "r"(a)); out.add(r);
  asm("set.lt.u32.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("set.hs.u32.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("add.u64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B)); out.add(wide);
  asm("mul.lo.s64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B)); out.add(wide);
  asm("mul.hi.u64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B)); out.add(wide);
  asm("mul.hi.s64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B)); out.add(wide);
  asm("min.s64 %0, %1, %2;" : "=l"(wide) : "l"(A), "l"(B)); out.add(wide);
  asm("shl.b64 %0, %1, %2;" : "=l"(wide) : "l"(A), "r"(b)); out.add(wide);
  asm("shr.s64 %0, %1, %2;" : "=l"(wide) : "l"(A), "r"(b)); out.add(wide);
  asm("bfe.s64 %0, %1, %2, %3;" : "=l"(wide) : "l"(A), "r"(b), "r"(c)); out.add(wide);
  asm("bfe.u64 %0, %1, %2, %3;" : "=l"(wide) : "l"(A), "r"(b), "r"(c)); out.add(wide);
  asm("bfi.b64 %0, %1, %2, %3, 37;" : "=l"(wide) : "l"(A), "l"(B), "r"(c)); out.add(wide);
  asm("bfind.s64 %0, %1;" : "=r"(r) : "l"(A)); out.add(r);
  asm("popc.b64 %0, %1;" : "=r"(r) : "l"(A)); out.add(r);
  asm("brev.b64 %0, %1;" : "=l"(wide) : "l"(A)); out.add(wide);
  asm("cvt.sat.s32.s64 %0, %1;" : "=r"(r) : "l"(A)); out.add(r);
  asm("mul.wide.s32 %0, %1, %2;" : "=l"(wide) : "r"(a), "r"(b)); out.add(wide);
  asm("mad.wide.u32 %0, %1, %2, %3;" : "=l"(wide) : "r"(a), "r"(b), "l"(C)); out.add(wide);
  asm("cvt.u64.s32 %0, %1;" : "=l"(wide) : "r"(a)); out.add(wide);
  asm("mov.b64 %0, {%1, %2};" : "=l"(wide) : "r"(a), "r"(b)); out.add(wide);
  asm("mov.b64 {_, %0}, %1;" : "=r"(r) : "l"(A)); out.add(r);
  asm("mul.lo.u16 %0, %1, %2;" : "=h"(narrow) : "h"(ha), "h"(hb)); out.add(narrow);
  asm("mul.hi.s16 %0, %1, %2;" : "=h"(narrow) : "h"(ha), "h"(hb)); out.add(narrow);
  asm("mul.wide.s16 %0, %1, %2;" : "=r"(r) : "h"(ha), "h"(hb)); out.add(r);
  asm("shr.s16 %0, %1, 3;" : "=h"(narrow) : "h"(ha)); out.add(narrow);
  asm("min.s16 %0, %1, %2;" : "=h"(narrow) : "h"(ha), "h"(hb)); out.add(narrow);
  asm("mov.b32 %0, {%1, %2};" : "=r"(r) : "h"(ha), "h"(hb)); out.add(r);
  asm("{ .reg .u32 t; add.cc.u32 t, %1, %2; addc.u32 %0, %3, 0; }" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("{ .reg .u32 t; sub.cc.u32 t, %1, %2; subc.u32 %0, %3, 0; }" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("{ .reg .u32 t; sub.cc.u32 t, %1, %2; addc.u32 %0, 0, 0; }" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("{ .reg .u32 t; add.cc.u32 t, %1, %2; subc.u32 %0, 0, 0; }" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("{ .reg .u32 t; mad.lo.cc.u32 t, %1, %2, %3; madc.hi.cc.u32 t, %1, %2, %3; addc.u32 %0, t, 0; }" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("{ .reg .u64 t; sub.cc.u64 t, %1, %2; subc.cc.u64 t, t, %1; subc.u64 %0, t, 0; }" : "=l"(wide) : "l"(A), "l"(B)); out.add(wide);
  asm("{ .reg .pred p, q; setp.lt.s32 p|q, %1, %2; setp.ne.or.u32 p, %3, 0, !p; and.pred p, p, q; selp.u32 %0, %1, 5, p; }" : "=r"(r) : "r"(a), "r"(b), "r"(c)); out.add(r);
  asm("{ .reg .pred p; mov.u32 %0, 1; setp.gt.u32 p, %1, %2; @!p add.u32 %0, %1, %2; }" : "=r"(r) : "r"(a), "r"(b)); out.add(r);
  asm("add.rn.f32 %0, %1, %2;" : "=f"(real) : "f"(x), "f"(y)); out.add(real);
  asm("add.rz.f32 %0, %1, %2;" : "=f"(real) : "f"(x), "f"(y)); out.add(real);
  asm("sub.rm.f32 %0, %1, %2;" : "=f"(real) : "f"(x), "f"(y)); out.add(real);
  asm("mul.rp.f32 %0, %1, %2;" : "=f"(real) : "f"(x), "f"(y)); out.add(real);
  asm("mul.ftz.f32 %0, %1, %2;" : "=f"(real) : "f"(x), "f"(y)); out.add(real);
  asm("add.sat.f32 %0, %1, %2;" : "=f"(real) : "f"(x), "f"(y)); out.add(real);
  asm("min.f32 %0, %1, %2;" : "=f"(real) : "f"(x), "f"(y)); out.add(real);
  asm("copysign.f32 %0, %1, %2;" : "=f"(real) : "f"(x), "f"(y)); out.add(real);
  asm("fma.rn.f32 %0, %1, %2, %3;" : "=f"(real) : "f"(x), "f"(y), "f"(z)); out.add(real);
  asm("fma.rz.f32 %0, %1, %2, %3;" : "=f"(real) : "f"(x), "f"(y), "f"(z)); out.add(real);
  asm("mul.f32 %0, %1, 0f40490FDB;" : "=f"(real) : "f"(x)); out.add(real);
  asm("add.f32 %0, %1, -1.5e-1;" : "=f"(real) : "f"(x)); out.add(real);
  asm("neg.f32 %0, %1;" : "=f"(real) : "f"(x)); out.add(real);
  asm("abs.f32 %0, %1;" : "=f"(real) : "f"(x)); out.add(real);
  asm("cvt.rni.f32.f32 %0, %1;" : "=f"(real) : "f"(x)); out.add(real);
  asm("cvt.rmi.f32.f32 %0, %1;" : "=f"(real) : "f"(x)); out.add(real);
  asm("cvt.sat.f32.f32 %0, %1;" : "=f"(real) : "f"(x)); out.add(real);
  asm("cvt.ftz.f32.f32 %0, %1;" : "=f"(real) : "f"(x)); out.add(real);
  asm("cvt.rni.s32.f32 %0, %1;" : "=r"(r) : "f"(x)); out.add(r);
  asm("cvt.rzi.u32.f32 %0, %1;" : "=r"(r) : "f"(x)); out.add(r);
  asm("cvt.rpi.s32.f32 %0, %1;" : "=r"(r) : "f"(x)); out.add(r);
  asm("cvt.rzi.sat.u8.f32 %0, %1;" : "=r"(r) : "f"(x)); out.add(r);
  asm("cvt.rni.s8.f32 %0, %1;" : "=r"(r) : "f"(x)); out.add(r);
  asm("mov.b32 %0, %1;" : "=r"(r) : "f"(x)); out.add(r);
  asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(r) : "f"(x)); out.add(r);
  asm("cvt.rn.f32.s32 %0, %1;" : "=f"(real) : "r"(a)); out.add(real);
  asm("cvt.rz.f32.u32 %0, %1;" : "=f"(real) : "r"(a)); out.add(real);
  asm("cvt.rm.f32.s64 %0, %1;" : "=f"(real) : "l"(A)); out.add(real);
  asm("set.ltu.u32.f32 %0, %1, %2;" : "=r"(r) : "f"(x), "f"(y)); out.add(r);
  asm("set.ne.f32.f32 %0, %1, %2;" : "=f"(real) : "f"(x), "f"(y)); out.add(real);
  asm("add.rn.f64 %0, %1, %2;" : "=d"(precise) : "d"(X), "d"(Y)); out.add(precise);
  asm("mul.rz.f64 %0, %1, %2;" : "=d"(precise) : "d"(X), "d"(Y)); out.add(precise);
  asm("cvt.rz.f32.f64 %0, %1;" : "=f"(real) : "d"(X)); out.add(real);
  asm("cvt.f64.f32 %0, %1;" : "=d"(precise) : "f"(x)); out.add(precise);
  asm("cvt.rzi.s64.f64 %0, %1;" : "=l"(wide) : "d"(X)); out.add(wide);
  asm("mov.b64 %0, {%1, 0x40090000};" : "=d"(precise) : "r"(a)); out.add(precise);
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(narrow) : "f"(x)); out.add(narrow);
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(x), "f"(y)); out.add(r);
  asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(r) : "f"(x), "f"(y)); out.add(r);
  asm("{ .reg .f16 h; cvt.rn.f16.f32 h, %1; cvt.f32.f16 %0, h; }" : "=f"(real) : "f"(x)); out.add(real);
  asm("{ .reg .b32 p, q; cvt.rn.f16x2.f32 p, %1, %2; mov.b32 q, 0x3e00b800; add.f16x2 p, p, q; fma.rn.f16x2 %0, p, q, q; }" : "=r"(r) : "f"(x), "f"(y)); out.add(r);
}

__global__ void run(const Operands *in, unsigned long long *all, int *count) {
  Results out = {all + most * threadIdx.x};
  compute(in[threadIdx.x], out);
  if (threadIdx.x == 0)
    *count = out.next - all;
}

int main() {
  const Operands given[rounds] = {
      {0x89abcdef, 0x00000c04, 0x0000f409, 2.5f, 0.1f, -0.25f},
      {0x7fffffff, 0x7ffffff0, 0x00000010, -3.5f, 1e-7f, 7.0f},
      {0x80000000, 0x0000001c, 0x8000a888, 300.7f, -0.3f, 1e-3f},
      {0x00000000, 0xffffffff, 0x00000000, 1e-20f, 1e-20f, 1.0f},
      {0xfffffffe, 0x00000021, 0x76543221, -1e-40f, 1.0f, 0.0f},
      {0x12345678, 0x00002000, 0xffffff20, 0.4999f, 0.4999f, 3e9f}};
  Operands *in;
  unsigned long long *all;
  int *count;
  cudaMalloc(&in, sizeof given);
  cudaMemcpy(in, given, sizeof given, cudaMemcpyHostToDevice);
  cudaMallocManaged(&all, rounds * most * sizeof *all);
  cudaMallocManaged(&count, sizeof *count);
  run<<<1, rounds>>>(in, all, count);
  cudaDeviceSynchronize();
  for (int i = 0; i < *count; ++i) {
    printf("%d:", i);
    for (int round = 0; round < rounds; ++round)
      printf(" %llx", all[most * round + i]);
    printf("\n");
  }
}
