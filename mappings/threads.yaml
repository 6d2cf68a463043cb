# The names of lib/Headers/supplement/decuda_threads.h, which only portable code uses.
schema: 1
family: threads

headers:
  decuda_threads.h: {hip+sycl+opencl+rust: ""}

functions:
  decudaMeet:
    is: [block-wide]
    hip: __syncthreads
    sycl: {call: "sycl::group_barrier(decuda::item().get_group())", include: decuda/work_item.h}
    opencl: {call: "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)"}
    rust: {call: "()"}
  decudaYield:
    hip+sycl+opencl: {call: "false"}
    rust: {call: "{ decuda::pause(); true }"}
  decudaContextSlot:
    sycl+opencl: {name: decuda::context_slot, include: decuda/context_slot.h}
    rust: decuda::context_slot::get
  decudaSwapAllocatingContext:
    sycl+opencl: {name: decuda::swap_allocating_context, include: decuda/context_slot.h}
    rust: decuda::context_slot::swap_allocating
  decudaFreeContextMemory:
    sycl+opencl: {name: decuda::free_context_memory, include: decuda/context_slot.h}
    rust: decuda::context_slot::free_memory
