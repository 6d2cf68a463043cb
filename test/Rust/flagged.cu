// What is not translated is a todo!() under its source. The rest builds and runs.
// RUN: %{enter} && %decuda %s -t rust -o out -v 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: FileCheck %s --check-prefix=TEXT < out/rust/flagged.rs
// RUN: %if cargo %{ %{build} && not --crash target/debug/flagged 2>&1 | FileCheck %s --check-prefix=RAN %}
// RAN-DAG: before: 3
// RAN-DAG: not yet implemented
#include <cstdio>
#include <forward_list>

struct Shape {
  virtual int sides() { return 0; }
};
struct Square : virtual Shape {
  int sides() override { return 4; }
};

int sides_of(Shape *shape) {
  // CHECK: [[@LINE+4]]:{{.*}}: warning: a virtual call in a class that has a virtual base{{.*}} is not translated to Rust [unsupported-code]
  // TEXT:      {{^ *}}// TODO(decuda): [unsupported-code] a virtual call
  // TEXT-NEXT: {{^ *}}// return shape->sides();
  // TEXT-NEXT: {{^ *}}todo!()
  return shape->sides();
}

void assembly(int n) {
  // CHECK: [[@LINE+1]]:{{.*}}: warning: inline assembly is not translated
  asm("nop" : "+r"(n));
}

void library() {
  // CHECK: [[@LINE+1]]:{{.*}}: warning: 'std::forward_list'{{.*}}-api]
  std::forward_list<int> items;
}

float precise(float x) {
  // CHECK: [[@LINE+1]]:{{.*}}: warning: Rust has no 'long double', so this is an f64 [long-double]
  long double wide = x;
  return wide;
}

__global__ void kernel(int *out) {
  *out = 3;
  if (threadIdx.x)
    // CHECK: [[@LINE+1]]:{{.*}}: warning: inline PTX{{.*}} [inline-ptx]
    asm("brkpt;");
}

// CHECK: [[@LINE+2]]:{{.*}}: note: this build leaves the branch out{{.*}} [inactive-branch]
#if VERBOSE > 1
int level = 2;
#endif

int main() {
  int *value;
  cudaMallocManaged(&value, sizeof *value);
  kernel<<<1, 1>>>(value);
  cudaDeviceSynchronize();
  printf("before: %d\n", *value);
  fflush(stdout);
  assembly(1);
  library();
  Shape shape;
  return sides_of(&shape) + precise(1);
}
