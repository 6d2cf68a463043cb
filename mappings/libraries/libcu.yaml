# The parts of libcu++ that programs use beside Thrust and CUB.
schema: 1
family: libcu++

headers:
  cuda/atomic: {portable: libcu/atomic.cuh}
  cuda/std/atomic: {portable: libcu/atomic.cuh}
  cuda/barrier: {portable: libcu/barrier.cuh}
  cuda/pipeline: {portable: libcu/pipeline.cuh}
  cuda_awbarrier.h: {portable: libcu/barrier_primitives.cuh}
  cuda_awbarrier_primitives.h: {portable: libcu/barrier_primitives.cuh}
  cuda_pipeline.h: {portable: libcu/pipeline_primitives.cuh}
  cuda_pipeline_primitives.h: {portable: libcu/pipeline_primitives.cuh}
  cuda/std/complex: {portable: libcu/complex.cuh}
  cuda/__cccl_config: {portable: libcu/types.cuh}
  cuda/functional: {portable: libcu/functional.cuh}
  cuda/std/functional: {portable: libcu/functional.cuh}
  cuda/std/array: {portable: libcu/types.cuh}
  cuda/std/cassert: {portable: libcu/types.cuh}
  cuda/std/cfloat: {portable: libcu/types.cuh}
  cuda/std/climits: {portable: libcu/types.cuh}
  cuda/std/cstddef: {portable: libcu/types.cuh}
  cuda/std/cstdint: {portable: libcu/types.cuh}
  cuda/std/limits: {portable: libcu/types.cuh}
  cuda/std/type_traits: {portable: libcu/types.cuh}
  cuda/std/tuple:
    portable: libcu/tuple.cuh
    hip: &beside_thrust {unsupported: "Ours would not suit rocThrust's", hint: "Use Thrust's tuples, pairs and iterators"}
  cuda/std/utility: {portable: libcu/tuple.cuh, hip: *beside_thrust}
  cuda/std/iterator: {portable: thrust/iterators.cuh, hip: *beside_thrust}
  cuda/iterator: {portable: thrust/iterators.cuh, hip: *beside_thrust}
