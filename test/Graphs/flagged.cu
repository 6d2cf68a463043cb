// What SYCL and OpenCL would refuse at run time is flagged, and Rust has it.
// RUN: for target in sycl opencl; do rm -rf %t && %decuda %s -t $target -o %t 2>&1 | \
// RUN:   FileCheck %s --implicit-check-not=warning: || exit 1; done
// RUN: rm -rf %t && %decuda %s -t rust -o %t --strict

__global__ void kernel() {}

void fixed_grid() {
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} does not ask how many fit [api-difference]
  cudaLaunchCooperativeKernel((void *)kernel, 4, 32, nullptr);
}

void first_launch(cudaGraph_t graph, cudaKernelNodeParams *launch) {
  cudaGraphNode_t node;
  size_t count = 1;
  cudaGraphGetNodes(graph, &node, &count);
  // CHECK: :[[@LINE+1]]:{{.*}} warning: {{.*}} a node that a capture made [api-difference]
  cudaGraphKernelNodeGetParams(node, launch);
}
