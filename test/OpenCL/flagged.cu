// What OpenCL C cannot do is flagged where it occurs, and in the .cl file too.
// RUN: rm -rf %t && %decuda %s -t opencl -o %t 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: grep -c 'TODO(decuda): \[' %t/opencl/flagged.cl | FileCheck %s --check-prefix=COUNT
// COUNT: {{^1[0-9]$}}

// CHECK: [[@LINE+1]]:{{.*}}: warning: an OpenCL kernel cannot recurse [unsupported-code]
__device__ int depth(int n) { return n ? depth(n - 1) + 1 : 0; }

struct Shape {
  __device__ virtual int sides() { return 0; }
};
struct Bits {
  int low : 3;
};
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

__global__ void kernel(int *out, int (*function)(int), int n) {
  // CHECK: [[@LINE-1]]:{{.*}}: warning: {{.*}} have a pointer to a function
  __shared__ int tile[4];
  out[0] = depth(n);
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} call through a pointer
  out[1] = function(n);
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} use 'Shape', which has virtual functions
  Shape *shape = (Shape *)out;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} call a virtual function
  out[2] = shape->sides();
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} one pointer for both local and global memory
  int *either = n ? tile : out;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} use bit-fields
  Bits bits;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} run the destructor of 'guard'
  Guard guard{out};
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} run the destructor of a temporary
  out[4] = *Guard{out}.flag;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} leave out 'end', whose default uses other members
  Span span = {1};
  Cursor cursor;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} have a static variable
  static int calls;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} allocate memory
  int *made = new int;
  // CHECK: [[@LINE+1]]:{{.*}}: warning: {{.*}} print with a format that is made at run time
  printf("%*d", n, n);
  // CHECK: [[@LINE+1]]:{{.*}}: warning: 'clock64': {{.*}} [unsupported-api]
  out[3] = clock64();
  // CHECK: [[@LINE+1]]:{{.*}}: warning: inline PTX{{.*}} [inline-ptx]
  asm("brkpt;");
}

__device__ int cells[2];
// CHECK: [[@LINE+1]]:{{.*}}: warning: this variable starts with an address
__device__ int *first = cells;

// CHECK: [[@LINE+1]]:{{.*}}: warning: kernels would not see a copy to 'fixed'
__constant__ const int fixed[1] = {0};
void change(const int *to) { cudaMemcpyToSymbol(fixed, to, sizeof fixed); }
