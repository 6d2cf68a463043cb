// What OpenCL C cannot do is flagged where it occurs, and in the .cl file too.
// RUN: rm -rf %t && %decuda %s -t opencl -o %t 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: grep -c 'TODO(decuda): \[' %t/opencl/flagged.cl | FileCheck %s --check-prefix=COUNT
// COUNT: {{^1[0-9]$}}

// CHECK: [[@LINE+1]]:{{.*}}: warning: an OpenCL kernel cannot print, assert or read the thread's position in a recursion that branches [unsupported-code]
__device__ int depth(int n) { return n ? depth(n - 1) + depth(n / 2) : threadIdx.x; }

struct Shape {
  __device__ virtual int sides() { return 0; }
};
struct Square : virtual Shape {};
struct Guard {
  int *flag;
  __device__ ~Guard() { *flag = 0; }
};
struct Span {
  int begin, end = begin + 1;
};
struct Cursor {
  int items[2], *next;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} copy an object that points into itself
  __device__ Cursor() : next(items) {}
};

__global__ void kernel(int *out, int Span::*member, int n) {
  // CHECK: [[@LINE-1]]:{{.*}}: warning: {{.*}} have a pointer to a member
  __shared__ int tile[4];
  out[0] = depth(n);
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} use 'Square', which has a virtual base
  Square *square = (Square *)out;
  int *either = n ? tile : out;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} give 'atomicAdd' a pointer that may lie in either
  atomicAdd(either, 1);
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} one pointer for both constant and other memory
  const char *text = n ? "none" : (const char *)out;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} run the destructor of 'guard'
  for (Guard guard{out}; n > 0; --n) {}
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} leave out 'end', whose default uses other members
  Span span = {1};
  Cursor cursor;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} give a static variable this first value
  static const char *name = "first";
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} print with a format that is made at run time
  printf("%*d", n, n);
  // CHECK: [[@LINE+1]]:{{.*}}: warning: inline PTX{{.*}} [inline-ptx]
  asm("brkpt;");
}

struct Child : Shape {
  __device__ Child(Shape *parent) : parent(parent) {}
  Shape *parent;
};
struct Parent : Shape {
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} copy an object that points into itself
  __device__ Parent() : child(new Child(this)) {}
  Child *child;
};
__global__ void adopt(Parent **out) { *out = new Parent; }

__device__ int cells[2];
// CHECK: [[@LINE+1]]:{{.*}}: warning: this variable starts with an address
__device__ int *first = cells;

// CHECK: [[@LINE+1]]:{{.*}}: warning: kernels would not see a copy to 'fixed'
__constant__ const int fixed[1] = {0};
void change(const int *to) { cudaMemcpyToSymbol(fixed, to, sizeof fixed); }
