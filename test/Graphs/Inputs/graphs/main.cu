#include "../show.h"

#include <vector>

__device__ int offset[2];

// The order of these shows in the result.
__global__ void append(int *digits, int digit) {
  digits[threadIdx.x] = digits[threadIdx.x] * 10 + digit;
}

struct Line {
  double slope;
  char start;
};

template <class T> __global__ void draw(T *out, Line line, short scale) {
  out[threadIdx.x] = T(line.start + line.slope * threadIdx.x) * scale + offset[1];
}

void count_call(void *calls) { ++*static_cast<int *>(calls); }

int *a, *b;
cudaStream_t first, second;
cudaEvent_t forked, joined;

void clear() {
  OK(cudaMemset(a, 0, 16 * sizeof(int)));
  OK(cudaMemset(b, 0, 16 * sizeof(int)));
  OK(cudaDeviceSynchronize());
}

size_t count_nodes(cudaGraph_t graph) {
  size_t count = 0;
  OK(cudaGraphGetNodes(graph, nullptr, &count));
  return count;
}

template <class Kernel> cudaError_t launch_any(Kernel kernel, void **arguments) {
  return cudaLaunchKernel((const void *)kernel, 1, 4, arguments, 0, first);
}

void launches() {
  int digit = 1;
  void *arguments[] = {&a, &digit};
  OK(cudaLaunchKernel(append, 1, 4, arguments, 0, first));
  void *table[] = {(void *)&append, reinterpret_cast<void *>(draw<int>)};
  digit = 2;
  OK(cudaLaunchKernel(table[0], 1, 3, arguments, 0, first));
  digit = 3;
  OK(launch_any(append, arguments));
  show("by address", a);
  show("empty grid", cudaLaunchKernel(table[0], 0, 1, arguments, 0, first));
  show("no kernel", cudaLaunchKernel((void *)nullptr, 1, 1, arguments, 0, 0));

  Line line = {1.5, 2};
  short scale = 3;
  void *more[] = {&b, &line, &scale};
  cudaLaunchAttribute attribute;
  attribute.id = cudaLaunchAttributePriority;
  attribute.val.priority = 0;
  cudaLaunchConfig_t launch;
  launch.blockDim.x = 4;
  launch.dynamicSmemBytes = 0;
  launch.stream = first;
  launch.attrs = &attribute;
  launch.numAttrs = 1;
  OK(cudaLaunchKernelExC(&launch, table[1], more));
  show("extended, by address", b);
  OK(cudaLaunchKernelEx(&launch, draw<int>, b, line, 2));
  OK(cudaLaunchKernelEx(&launch, append, b, 7.5));
  show("extended", b);
}

void capture_across_streams() {
  clear();
  int calls = 0, shift = 0, result[4] = {};
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  OK(cudaStreamBeginCapture(first, cudaStreamCaptureModeGlobal));
  for (int digit = 1; digit <= 2; ++digit)
    append<<<1, 4, 0, first>>>(a, digit);
  OK(cudaEventRecord(forked, first));
  OK(cudaStreamWaitEvent(second, forked));
  OK(cudaMemcpyToSymbolAsync(offset, &shift, sizeof shift, sizeof shift,
                             cudaMemcpyHostToDevice, second));
  draw<<<1, 4, 0, second>>>(b, {2, 1}, 1);
  OK(cudaEventRecord(joined, second));
  OK(cudaMemset2DAsync(a, 8, 0, 4, 2, first));
  OK(cudaLaunchHostFunc(first, count_call, &calls));
  OK(cudaStreamWaitEvent(first, joined));
  OK(cudaMemcpy2DAsync(a, 8, b, 4, 4, 2, cudaMemcpyDeviceToDevice, first));
  OK(cudaMemcpyAsync(result, a, sizeof result, cudaMemcpyDeviceToHost, first));
  cudaStreamCaptureStatus status;
  OK(cudaStreamIsCapturing(second, &status));
  OK(cudaStreamEndCapture(first, &graph));
  size_t roots = 0, edges = 0;
  OK(cudaGraphGetRootNodes(graph, nullptr, &roots));
  OK(cudaGraphGetEdges(graph, nullptr, nullptr, nullptr, &edges));
  printf("joined %d, %zu nodes, %zu roots, %zu edges, %d calls\n",
         status == cudaStreamCaptureStatusActive, count_nodes(graph), roots,
         edges, calls);
  show("captured", a);
  show("captured", b);

  OK(cudaGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  OK(cudaGraphDestroy(graph));
  shift = 100;
  OK(cudaGraphLaunch(executable, first));
  OK(cudaGraphLaunch(executable, second));
  OK(cudaStreamSynchronize(second));
  printf("launched: %d %d %d %d, %d calls\n", result[0], result[1], result[2],
         result[3], calls);
  OK(cudaGraphExecDestroy(executable));
}

cudaGraph_t captured_digits(int from, int to) {
  cudaGraph_t graph;
  OK(cudaStreamBeginCapture(first, cudaStreamCaptureModeThreadLocal));
  for (int digit = from; digit <= to; ++digit)
    append<<<1, 4, 0, first>>>(a, digit);
  OK(cudaStreamEndCapture(first, &graph));
  return graph;
}

void updates() {
  clear();
  cudaGraphExec_t executable;
  cudaGraphExecUpdateResultInfo info;
  OK(cudaGraphInstantiate(&executable, captured_digits(1, 2)));
  OK(cudaGraphLaunch(executable, 0));
  OK(cudaGraphExecUpdate(executable, captured_digits(3, 4), &info));
  OK(cudaGraphLaunch(executable, 0));
  show("longer", cudaGraphExecUpdate(executable, captured_digits(5, 7), &info));
  printf("topology %d\n", info.result == cudaGraphExecUpdateErrorTopologyChanged);
  OK(cudaGraphLaunch(executable, 0));
  show("updated", a, 1);
}

void explicit_nodes() {
  clear();
  cudaGraph_t graph, clone;
  cudaGraphNode_t late, fill, empty, child, copy, to_symbol, from_symbol, host;
  OK(cudaGraphCreate(&graph, 0));

  // The first node that is made is not the first to run.
  int digit = 9;
  void *arguments[] = {&a, &digit};
  cudaKernelNodeParams launch = {0};
  launch.func = (void *)append;
  launch.gridDim = 1;
  launch.blockDim = 4;
  launch.kernelParams = arguments;
  OK(cudaGraphAddKernelNode(&late, graph, nullptr, 0, &launch));
  digit = 8;

  cudaMemsetParams values = {};
  values.dst = a;
  values.value = 258;
  values.elementSize = 4;
  values.width = 1;
  values.height = 2;
  values.pitch = 8;
  OK(cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &values));
  OK(cudaGraphAddEmptyNode(&empty, graph, &fill, 1));
  cudaGraph_t inner = captured_digits(1, 1);
  OK(cudaGraphAddChildGraphNode(&child, graph, &empty, 1, inner));
  OK(cudaGraphDestroy(inner));
  OK(cudaGraphAddDependencies(graph, &child, &late, nullptr, 1));

  cudaMemcpy3DParms box = {};
  box.srcPtr = make_cudaPitchedPtr(a, 16, 4, 1);
  box.dstPtr = make_cudaPitchedPtr(b, 16, 4, 1);
  box.extent = make_cudaExtent(16, 1, 1);
  box.kind = cudaMemcpyDeviceToDevice;
  OK(cudaGraphAddMemcpyNode(&copy, graph, &late, 1, &box));
  int seen = 0, calls = 0;
  OK(cudaGraphAddMemcpyNodeToSymbol(&to_symbol, graph, &copy, 1, offset, b, 8, 0,
                                    cudaMemcpyDeviceToDevice));
  OK(cudaGraphAddMemcpyNodeFromSymbol(&from_symbol, graph, &to_symbol, 1, &seen,
                                      offset, 4, 4, cudaMemcpyDeviceToHost));
  cudaHostNodeParams call = {count_call, &calls};
  std::vector<cudaGraphNode_t> both = {from_symbol, copy};
  OK(cudaGraphAddHostNode(&host, graph, both.data(), both.size(), &call));

  cudaGraphExec_t executable;
  OK(cudaGraphClone(&clone, graph));
  cudaGraphNode_t late_clone;
  OK(cudaGraphNodeFindInClone(&late_clone, late, clone));
  OK(cudaGraphInstantiateWithFlags(&executable, clone, 0));
  OK(cudaGraphLaunch(executable, first));
  show("nodes", b);
  printf("%d from the symbol, %d calls\n", seen, calls);

  clear();
  cudaKernelNodeParams before;
  before = launch;
  launch.blockDim = before.blockDim.x / 2;
  OK(cudaGraphExecKernelNodeSetParams(executable, late_clone, &launch));
  OK(cudaGraphLaunch(executable, first));
  show("other parameters", b);
  clear();
  OK(cudaGraphNodeSetEnabled(executable, late_clone, 0));
  OK(cudaGraphLaunch(executable, first));
  show("disabled", b);

  cudaMemsetParams read = {};
  cudaGraphNodeType type;
  OK(cudaGraphMemsetNodeGetParams(fill, &read));
  OK(cudaGraphNodeGetType(child, &type));
  printf("value %u, child %d\n", read.value, type == cudaGraphNodeTypeGraph);
  show("not its node", cudaGraphExecKernelNodeSetParams(executable, late, &launch));
  OK(cudaGraphAddDependencies(graph, &host, &fill, nullptr, 1));
  show("cycle", cudaGraphInstantiate(&executable, graph, 0));
  OK(cudaGraphDestroyNode(host));
  printf("%zu nodes, %zu in the clone\n", count_nodes(graph), count_nodes(clone));
}

void begin() { OK(cudaStreamBeginCapture(first, cudaStreamCaptureModeGlobal)); }

void refused(const char *what, cudaError_t code) {
  cudaGraph_t graph;
  const cudaError_t end = cudaStreamEndCapture(first, &graph);
  printf("%s: %d, then %d\n", what, int(code), int(end));
  (void)cudaGetLastError();
}

void illegal_calls() {
  clear();
  int *memory = nullptr;
  cudaGraph_t graph;
  show("legacy", cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal));
  show("not begun", cudaStreamEndCapture(first, &graph));
  begin();
  refused("twice", cudaStreamBeginCapture(first, cudaStreamCaptureModeGlobal));
  begin();
  refused("stream", cudaStreamSynchronize(first));
  begin();
  refused("device", cudaDeviceSynchronize());
  begin();
  refused("malloc", cudaMalloc(&memory, 4));
  begin();
  refused("memset", cudaMemset(a, 1, 4));
  begin();
  append<<<1, 4>>>(a, 1);
  refused("legacy launch", cudaGetLastError());
  begin();
  OK(cudaEventRecord(forked, first));
  refused("event", cudaEventSynchronize(forked));
  OK(cudaEventRecord(joined, second));
  begin();
  refused("outside", cudaStreamWaitEvent(first, joined));
  begin();
  OK(cudaEventRecord(forked, first));
  OK(cudaStreamWaitEvent(second, forked));
  append<<<1, 4, 0, second>>>(a, 2);
  refused("unjoined", cudaGetLastError());

  begin();
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  OK(cudaThreadExchangeStreamCaptureMode(&mode));
  refused("relaxed", cudaMalloc(&memory, 4));
  OK(cudaThreadExchangeStreamCaptureMode(&mode));
  OK(cudaFree(memory));
  show("none ran", a);
}

void graph_memory() {
  int *scratch, *kept;
  begin();
  OK(cudaMallocAsync(&scratch, 16, first));
  OK(cudaMemsetAsync(scratch, 0, 16, first));
  append<<<1, 4, 0, first>>>(scratch, 5);
  OK(cudaMemcpyAsync(a, scratch, 16, cudaMemcpyDeviceToDevice, first));
  OK(cudaFreeAsync(scratch, first));
  replay(first, 2);
  show("through scratch", a);

  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaGraphExec_t executable;
  cudaMemAllocNodeParams wanted = {};
  wanted.poolProps.allocType = cudaMemAllocationTypePinned;
  wanted.poolProps.location.type = cudaMemLocationTypeDevice;
  wanted.bytesize = 16;
  OK(cudaGraphCreate(&graph, 0));
  OK(cudaGraphAddMemAllocNode(&node, graph, nullptr, 0, &wanted));
  kept = (int *)wanted.dptr;
  OK(cudaGraphAddMemcpyNode1D(&node, graph, &node, 1, kept, a, 16, cudaMemcpyDefault));
  OK(cudaGraphInstantiate(&executable, graph, 0));
  OK(cudaGraphLaunch(executable, first));
  show("not freed", cudaGraphLaunch(executable, first));
  OK(cudaFreeAsync(kept, first));
  OK(cudaGraphLaunch(executable, first));
  OK(cudaGraphExecDestroy(executable));
  OK(cudaGraphDestroy(graph));
  show("outlives its graph", kept);
  OK(cudaFree(kept));
  OK(cudaDeviceGraphMemTrim(0));
  unsigned long long bytes = 1;
  OK(cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttrUsedMemCurrent, &bytes));
  printf("%llu bytes left\n", bytes);
}

void pools() {
  cudaMemPool_t pool, current;
  cudaMemPoolProps properties = {};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location.type = cudaMemLocationTypeDevice;
  OK(cudaMemPoolCreate(&pool, &properties));
  unsigned long long threshold = 1 << 20, used = 0, most = 0;
  OK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &threshold));
  threshold = 0;
  int *one, *other;
  OK(cudaMallocFromPoolAsync(&one, 1024, pool, first));
  OK(cudaDeviceSetMemPool(0, pool));
  OK(cudaMallocAsync(&other, 512, first));
  OK(cudaFreeAsync(one, first));
  OK(cudaStreamSynchronize(first));
  OK(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &threshold));
  OK(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used));
  OK(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemHigh, &most));
  printf("threshold %llu, %llu used, at most %llu\n", threshold, used, most);
  OK(cudaMemPoolDestroy(pool));
  OK(cudaFree(other));
  OK(cudaDeviceGetMemPool(&current, 0));
  show("default pool", cudaMemPoolDestroy(current));
}

int main() {
  OK(cudaMalloc(&a, 16 * sizeof(int)));
  OK(cudaMalloc(&b, 16 * sizeof(int)));
  OK(cudaStreamCreate(&first));
  OK(cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking));
  OK(cudaEventCreate(&forked));
  OK(cudaEventCreateWithFlags(&joined, cudaEventDisableTiming));
  clear();
  launches();
  capture_across_streams();
  updates();
  explicit_nodes();
  illegal_calls();
  graph_memory();
  pools();
  show("at the end", cudaGetLastError());
}
