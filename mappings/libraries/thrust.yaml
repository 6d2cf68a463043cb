# rocThrust is a port of Thrust, so all but the back end keeps its name. A name
# brings its header, since rocThrust's include less of each other.
schema: 1
family: Thrust

headers:
  thrust/addressof.h: {hip: {name: thrust/addressof.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/adjacent_difference.h: {hip: {name: thrust/adjacent_difference.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/advance.h: {hip: {name: thrust/advance.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/allocate_unique.h: {hip: {name: thrust/allocate_unique.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/binary_search.h: {hip: {name: thrust/binary_search.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/complex.h: {hip: {name: thrust/complex.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/copy.h: {hip: {name: thrust/copy.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/count.h: {hip: {name: thrust/count.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_allocator.h: {hip: {name: thrust/device_allocator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_delete.h: {hip: {name: thrust/device_delete.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_free.h: {hip: {name: thrust/device_free.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_make_unique.h: {hip: {name: thrust/device_make_unique.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_malloc.h: {hip: {name: thrust/device_malloc.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_malloc_allocator.h: {hip: {name: thrust/device_malloc_allocator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_new.h: {hip: {name: thrust/device_new.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_new_allocator.h: {hip: {name: thrust/device_new_allocator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_ptr.h: {hip: {name: thrust/device_ptr.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_reference.h: {hip: {name: thrust/device_reference.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/device_vector.h: {hip: {name: thrust/device_vector.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/distance.h: {hip: {name: thrust/distance.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/equal.h: {hip: {name: thrust/equal.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/execution_policy.h: {hip: {name: thrust/execution_policy.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/extrema.h: {hip: {name: thrust/extrema.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/fill.h: {hip: {name: thrust/fill.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/find.h: {hip: {name: thrust/find.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/for_each.h: {hip: {name: thrust/for_each.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/functional.h: {hip: {name: thrust/functional.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/gather.h: {hip: {name: thrust/gather.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/generate.h: {hip: {name: thrust/generate.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/host_vector.h: {hip: {name: thrust/host_vector.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/inner_product.h: {hip: {name: thrust/inner_product.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/constant_iterator.h: {hip: {name: thrust/iterator/constant_iterator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/counting_iterator.h: {hip: {name: thrust/iterator/counting_iterator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/discard_iterator.h: {hip: {name: thrust/iterator/discard_iterator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/iterator_adaptor.h: {hip: {name: thrust/iterator/iterator_adaptor.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/iterator_categories.h: {hip: {name: thrust/iterator/iterator_categories.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/iterator_facade.h: {hip: {name: thrust/iterator/iterator_facade.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/iterator_traits.h: {hip: {name: thrust/iterator/iterator_traits.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/permutation_iterator.h: {hip: {name: thrust/iterator/permutation_iterator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/retag.h: {hip: {name: thrust/iterator/retag.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/reverse_iterator.h: {hip: {name: thrust/iterator/reverse_iterator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/transform_input_output_iterator.h:
    portable: thrust/thrust.cuh
    hip: {name: thrust/iterator/transform_input_output_iterator.h, link: rocthrust}
  thrust/iterator/transform_iterator.h: {hip: {name: thrust/iterator/transform_iterator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/transform_output_iterator.h: {hip: {name: thrust/iterator/transform_output_iterator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/iterator/zip_iterator.h: {hip: {name: thrust/iterator/zip_iterator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/logical.h: {hip: {name: thrust/logical.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/memory.h: {hip: {name: thrust/memory.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/merge.h: {hip: {name: thrust/merge.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mismatch.h: {hip: {name: thrust/mismatch.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/allocator.h: {hip: {name: thrust/mr/allocator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/device_memory_resource.h: {hip: {name: thrust/mr/device_memory_resource.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/disjoint_pool.h: {hip: {name: thrust/mr/disjoint_pool.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/disjoint_sync_pool.h: {hip: {name: thrust/mr/disjoint_sync_pool.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/disjoint_tls_pool.h: {hip: {name: thrust/mr/disjoint_tls_pool.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/fancy_pointer_resource.h: {hip: {name: thrust/mr/fancy_pointer_resource.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/host_memory_resource.h: {hip: {name: thrust/mr/host_memory_resource.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/memory_resource.h: {hip: {name: thrust/mr/memory_resource.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/new.h: {hip: {name: thrust/mr/new.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/polymorphic_adaptor.h: {hip: {name: thrust/mr/polymorphic_adaptor.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/pool.h: {hip: {name: thrust/mr/pool.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/pool_options.h: {hip: {name: thrust/mr/pool_options.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/sync_pool.h: {hip: {name: thrust/mr/sync_pool.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/tls_pool.h: {hip: {name: thrust/mr/tls_pool.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/universal_memory_resource.h: {hip: {name: thrust/mr/universal_memory_resource.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/mr/validator.h: {hip: {name: thrust/mr/validator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/pair.h: {hip: {name: thrust/pair.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/partition.h: {hip: {name: thrust/partition.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/random.h: {hip: {name: thrust/random.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/random/discard_block_engine.h: {hip: {name: thrust/random/discard_block_engine.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/random/linear_congruential_engine.h: {hip: {name: thrust/random/linear_congruential_engine.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/random/linear_feedback_shift_engine.h: {hip: {name: thrust/random/linear_feedback_shift_engine.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/random/normal_distribution.h: {hip: {name: thrust/random/normal_distribution.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/random/subtract_with_carry_engine.h: {hip: {name: thrust/random/subtract_with_carry_engine.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/random/uniform_int_distribution.h: {hip: {name: thrust/random/uniform_int_distribution.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/random/uniform_real_distribution.h: {hip: {name: thrust/random/uniform_real_distribution.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/random/xor_combine_engine.h: {hip: {name: thrust/random/xor_combine_engine.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/reduce.h: {hip: {name: thrust/reduce.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/remove.h: {hip: {name: thrust/remove.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/replace.h: {hip: {name: thrust/replace.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/reverse.h: {hip: {name: thrust/reverse.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/scan.h: {hip: {name: thrust/scan.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/scatter.h: {hip: {name: thrust/scatter.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/sequence.h: {hip: {name: thrust/sequence.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/set_operations.h: {hip: {name: thrust/set_operations.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/shuffle.h: {hip: {name: thrust/shuffle.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/sort.h: {hip: {name: thrust/sort.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/swap.h: {hip: {name: thrust/swap.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system/cuda/config.h: {hip: {name: thrust/system/hip/config.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system/cuda/error.h: {hip: {name: thrust/system/hip/error.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system/cuda/execution_policy.h: {hip: {name: thrust/system/hip/execution_policy.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system/cuda/memory.h: {hip: {name: thrust/system/hip/memory.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system/cuda/memory_resource.h: {hip: {name: thrust/system/hip/memory_resource.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system/cuda/pointer.h: {hip: {name: thrust/system/hip/pointer.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system/cuda/vector.h: {hip: {name: thrust/system/hip/vector.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system/error_code.h: {hip: {name: thrust/system/error_code.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system/system_error.h: {hip: {name: thrust/system/system_error.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/system_error.h: {hip: {name: thrust/system_error.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/tabulate.h: {hip: {name: thrust/tabulate.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/transform.h: {hip: {name: thrust/transform.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/transform_reduce.h: {hip: {name: thrust/transform_reduce.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/transform_scan.h: {hip: {name: thrust/transform_scan.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/tuple.h: {hip: {name: thrust/tuple.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/uninitialized_copy.h: {hip: {name: thrust/uninitialized_copy.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/uninitialized_fill.h: {hip: {name: thrust/uninitialized_fill.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/unique.h: {hip: {name: thrust/unique.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/universal_allocator.h: {hip: {name: thrust/universal_allocator.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/universal_ptr.h: {hip: {name: thrust/universal_ptr.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/universal_vector.h: {hip: {name: thrust/universal_vector.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/version.h: {hip: {name: thrust/version.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/zip_function.h: {hip: {name: thrust/zip_function.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/detail/raw_reference_cast.h: {hip: {name: thrust/detail/raw_reference_cast.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/detail/config.h: {hip: {name: thrust/detail/config.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/detail/type_traits.h: {hip: {name: thrust/detail/type_traits.h, link: rocthrust}, portable: thrust/thrust.cuh}
  thrust/detail/raw_pointer_cast.h: {hip: {name: thrust/detail/raw_pointer_cast.h, link: rocthrust}, portable: thrust/thrust.cuh}

namespaces:
  thrust: {hip: thrust}
  thrust::placeholders: {hip: thrust::placeholders}
  thrust::random: {hip: thrust::random}
  thrust::system: {hip: thrust::system}
  thrust::mr: {hip: thrust::mr}
  thrust::cuda: {hip: thrust::hip}
  thrust::system::cuda: {hip: thrust::system::hip}

types:
  thrust::allocator_delete: {hip: {name: thrust::allocator_delete, include: thrust/allocate_unique.h}}
  thrust::uninitialized_allocator_delete: {hip: {name: thrust::uninitialized_allocator_delete, include: thrust/allocate_unique.h}}
  thrust::array_allocator_delete: {hip: {name: thrust::array_allocator_delete, include: thrust/allocate_unique.h}}
  thrust::uninitialized_array_allocator_delete:
    hip: {name: thrust::uninitialized_array_allocator_delete, include: thrust/allocate_unique.h}
  thrust::tagged_deleter: {hip: {name: thrust::tagged_deleter, include: thrust/allocate_unique.h}}
  thrust::complex: {hip: {name: thrust::complex, include: thrust/complex.h}}
  thrust::device_ptr_memory_resource: {hip: {name: thrust::device_ptr_memory_resource, include: thrust/device_allocator.h}}
  thrust::device_allocator: {hip: {name: thrust::device_allocator, include: thrust/device_allocator.h}}
  thrust::device_ptr: {hip: {name: thrust::device_ptr, include: thrust/device_ptr.h}}
  thrust::device_malloc_allocator: {hip: {name: thrust::device_malloc_allocator, include: thrust/device_malloc_allocator.h}}
  thrust::device_new_allocator: {hip: {name: thrust::device_new_allocator, include: thrust/device_new_allocator.h}}
  thrust::device_reference: {hip: {name: thrust::device_reference, include: thrust/device_reference.h}}
  thrust::device_vector: {hip: {name: thrust::device_vector, include: thrust/device_vector.h}}
  thrust::execution_policy: {hip: {name: thrust::execution_policy, include: thrust/execution_policy.h}}
  thrust::host_execution_policy: {hip: {name: thrust::host_execution_policy, include: thrust/execution_policy.h}}
  thrust::device_execution_policy: {hip: {name: thrust::device_execution_policy, include: thrust/execution_policy.h}}
  thrust::unary_function: {hip: {name: thrust::unary_function, include: thrust/functional.h}}
  thrust::binary_function: {hip: {name: thrust::binary_function, include: thrust/functional.h}}
  thrust::plus: {hip: {name: thrust::plus, include: thrust/functional.h}}
  thrust::minus: {hip: {name: thrust::minus, include: thrust/functional.h}}
  thrust::multiplies: {hip: {name: thrust::multiplies, include: thrust/functional.h}}
  thrust::divides: {hip: {name: thrust::divides, include: thrust/functional.h}}
  thrust::modulus: {hip: {name: thrust::modulus, include: thrust/functional.h}}
  thrust::negate: {hip: {name: thrust::negate, include: thrust/functional.h}}
  thrust::square: {hip: {name: thrust::square, include: thrust/functional.h}}
  thrust::equal_to: {hip: {name: thrust::equal_to, include: thrust/functional.h}}
  thrust::not_equal_to: {hip: {name: thrust::not_equal_to, include: thrust/functional.h}}
  thrust::greater: {hip: {name: thrust::greater, include: thrust/functional.h}}
  thrust::less: {hip: {name: thrust::less, include: thrust/functional.h}}
  thrust::greater_equal: {hip: {name: thrust::greater_equal, include: thrust/functional.h}}
  thrust::less_equal: {hip: {name: thrust::less_equal, include: thrust/functional.h}}
  thrust::logical_and: {hip: {name: thrust::logical_and, include: thrust/functional.h}}
  thrust::logical_or: {hip: {name: thrust::logical_or, include: thrust/functional.h}}
  thrust::logical_not: {hip: {name: thrust::logical_not, include: thrust/functional.h}}
  thrust::bit_and: {hip: {name: thrust::bit_and, include: thrust/functional.h}}
  thrust::bit_or: {hip: {name: thrust::bit_or, include: thrust/functional.h}}
  thrust::bit_xor: {hip: {name: thrust::bit_xor, include: thrust/functional.h}}
  thrust::identity: {hip: {name: thrust::identity, include: thrust/functional.h}}
  thrust::maximum: {hip: {name: thrust::maximum, include: thrust/functional.h}}
  thrust::minimum: {hip: {name: thrust::minimum, include: thrust/functional.h}}
  thrust::project1st: {hip: {name: thrust::project1st, include: thrust/functional.h}}
  thrust::project2nd: {hip: {name: thrust::project2nd, include: thrust/functional.h}}
  thrust::unary_negate: {hip: {name: thrust::unary_negate, include: thrust/functional.h}}
  thrust::binary_negate: {hip: {name: thrust::binary_negate, include: thrust/functional.h}}
  thrust::host_vector: {hip: {name: thrust::host_vector, include: thrust/host_vector.h}}
  thrust::pointer: {hip: {name: thrust::pointer, include: thrust/memory.h}}
  thrust::nullopt_t: {hip: {name: thrust::nullopt_t, include: thrust/optional.h}}
  thrust::pair: {hip: {name: thrust::pair, include: thrust/pair.h}}
  thrust::tuple_element: {hip: thrust::tuple_element}
  thrust::tuple_size: {hip: thrust::tuple_size}
  thrust::random::ranlux24: {hip: {name: thrust::random::ranlux24, include: thrust/random.h}}
  thrust::random::ranlux48: {hip: {name: thrust::random::ranlux48, include: thrust/random.h}}
  thrust::random::taus88: {hip: {name: thrust::random::taus88, include: thrust/random.h}}
  thrust::random::default_random_engine: {hip: {name: thrust::random::default_random_engine, include: thrust/random.h}}
  thrust::ranlux24: {hip: {name: thrust::ranlux24, include: thrust/random.h}}
  thrust::ranlux48: {hip: {name: thrust::ranlux48, include: thrust/random.h}}
  thrust::taus88: {hip: {name: thrust::taus88, include: thrust/random.h}}
  thrust::default_random_engine: {hip: {name: thrust::default_random_engine, include: thrust/random.h}}
  thrust::null_type: {hip: {name: thrust::null_type, include: thrust/tuple.h}}
  thrust::tuple: {hip: {name: thrust::tuple, include: thrust/tuple.h}}
  thrust::universal_allocator: {hip: {name: thrust::universal_allocator, include: thrust/universal_allocator.h}}
  thrust::universal_ptr: {hip: {name: thrust::universal_ptr, include: thrust/universal_allocator.h}}
  thrust::universal_vector: {hip: {name: thrust::universal_vector, include: thrust/universal_vector.h}}
  thrust::zip_function: {hip: {name: thrust::zip_function, include: thrust/zip_function.h}}
  thrust::constant_iterator: {hip: {name: thrust::constant_iterator, include: thrust/iterator/constant_iterator.h}}
  thrust::counting_iterator: {hip: {name: thrust::counting_iterator, include: thrust/iterator/counting_iterator.h}}
  thrust::discard_iterator: {hip: {name: thrust::discard_iterator, include: thrust/iterator/discard_iterator.h}}
  thrust::iterator_adaptor: {hip: {name: thrust::iterator_adaptor, include: thrust/iterator/iterator_adaptor.h}}
  thrust::input_device_iterator_tag:
    hip: {name: thrust::input_device_iterator_tag, include: thrust/iterator/iterator_categories.h}
  thrust::output_device_iterator_tag:
    hip: {name: thrust::output_device_iterator_tag, include: thrust/iterator/iterator_categories.h}
  thrust::forward_device_iterator_tag:
    hip: {name: thrust::forward_device_iterator_tag, include: thrust/iterator/iterator_categories.h}
  thrust::bidirectional_device_iterator_tag:
    hip: {name: thrust::bidirectional_device_iterator_tag, include: thrust/iterator/iterator_categories.h}
  thrust::random_access_device_iterator_tag:
    hip: {name: thrust::random_access_device_iterator_tag, include: thrust/iterator/iterator_categories.h}
  thrust::input_host_iterator_tag: {hip: {name: thrust::input_host_iterator_tag, include: thrust/iterator/iterator_categories.h}}
  thrust::output_host_iterator_tag:
    hip: {name: thrust::output_host_iterator_tag, include: thrust/iterator/iterator_categories.h}
  thrust::forward_host_iterator_tag:
    hip: {name: thrust::forward_host_iterator_tag, include: thrust/iterator/iterator_categories.h}
  thrust::bidirectional_host_iterator_tag:
    hip: {name: thrust::bidirectional_host_iterator_tag, include: thrust/iterator/iterator_categories.h}
  thrust::random_access_host_iterator_tag:
    hip: {name: thrust::random_access_host_iterator_tag, include: thrust/iterator/iterator_categories.h}
  thrust::iterator_facade: {hip: {name: thrust::iterator_facade, include: thrust/iterator/iterator_facade.h}}
  thrust::iterator_core_access: {hip: {name: thrust::iterator_core_access, include: thrust/iterator/iterator_facade.h}}
  thrust::iterator_traits: {hip: {name: thrust::iterator_traits, include: thrust/iterator/iterator_traits.h}}
  thrust::iterator_value: {hip: {name: thrust::iterator_value, include: thrust/iterator/iterator_traits.h}}
  thrust::iterator_pointer: {hip: {name: thrust::iterator_pointer, include: thrust/iterator/iterator_traits.h}}
  thrust::iterator_reference: {hip: {name: thrust::iterator_reference, include: thrust/iterator/iterator_traits.h}}
  thrust::iterator_difference: {hip: {name: thrust::iterator_difference, include: thrust/iterator/iterator_traits.h}}
  thrust::iterator_traversal: {hip: {name: thrust::iterator_traversal, include: thrust/iterator/iterator_traits.h}}
  thrust::iterator_system: {hip: {name: thrust::iterator_system, include: thrust/iterator/iterator_traits.h}}
  thrust::permutation_iterator: {hip: {name: thrust::permutation_iterator, include: thrust/iterator/permutation_iterator.h}}
  thrust::reverse_iterator: {hip: {name: thrust::reverse_iterator, include: thrust/iterator/reverse_iterator.h}}
  thrust::transform_input_output_iterator:
    hip: {name: thrust::transform_input_output_iterator, include: thrust/iterator/transform_input_output_iterator.h}
  thrust::transform_iterator: {hip: {name: thrust::transform_iterator, include: thrust/iterator/transform_iterator.h}}
  thrust::transform_output_iterator:
    hip: {name: thrust::transform_output_iterator, include: thrust/iterator/transform_output_iterator.h}
  thrust::zip_iterator: {hip: {name: thrust::zip_iterator, include: thrust/iterator/zip_iterator.h}}
  thrust::mr::allocator: {hip: {name: thrust::mr::allocator, include: thrust/mr/allocator.h}}
  thrust::mr::polymorphic_allocator: {hip: {name: thrust::mr::polymorphic_allocator, include: thrust/mr/allocator.h}}
  thrust::mr::stateless_resource_allocator:
    hip: {name: thrust::mr::stateless_resource_allocator, include: thrust/mr/allocator.h}
  thrust::device_memory_resource: {hip: {name: thrust::device_memory_resource, include: thrust/mr/device_memory_resource.h}}
  thrust::universal_memory_resource: {hip: {name: thrust::universal_memory_resource, include: thrust/mr/device_memory_resource.h}}
  thrust::universal_host_pinned_memory_resource:
    hip: {name: thrust::universal_host_pinned_memory_resource, include: thrust/mr/device_memory_resource.h}
  thrust::mr::disjoint_unsynchronized_pool_resource:
    hip: {name: thrust::mr::disjoint_unsynchronized_pool_resource, include: thrust/mr/disjoint_pool.h}
  thrust::mr::disjoint_synchronized_pool_resource:
    hip: {name: thrust::mr::disjoint_synchronized_pool_resource, include: thrust/mr/disjoint_sync_pool.h}
  thrust::mr::fancy_pointer_resource:
    hip: {name: thrust::mr::fancy_pointer_resource, include: thrust/mr/fancy_pointer_resource.h}
  thrust::host_memory_resource: {hip: {name: thrust::host_memory_resource, include: thrust/mr/host_memory_resource.h}}
  thrust::mr::memory_resource: {hip: {name: thrust::mr::memory_resource, include: thrust/mr/memory_resource.h}}
  thrust::mr::new_delete_resource: {hip: {name: thrust::mr::new_delete_resource, include: thrust/mr/new.h}}
  thrust::mr::polymorphic_adaptor_resource:
    hip: {name: thrust::mr::polymorphic_adaptor_resource, include: thrust/mr/polymorphic_adaptor.h}
  thrust::mr::unsynchronized_pool_resource: {hip: {name: thrust::mr::unsynchronized_pool_resource, include: thrust/mr/pool.h}}
  thrust::mr::pool_options: {hip: {name: thrust::mr::pool_options, include: thrust/mr/pool_options.h}}
  thrust::mr::synchronized_pool_resource: {hip: {name: thrust::mr::synchronized_pool_resource, include: thrust/mr/sync_pool.h}}
  thrust::random::discard_block_engine: {hip: {name: thrust::random::discard_block_engine, include: thrust/random.h}}
  thrust::discard_block_engine: {hip: {name: thrust::discard_block_engine, include: thrust/random.h}}
  thrust::random::linear_congruential_engine: {hip: {name: thrust::random::linear_congruential_engine, include: thrust/random.h}}
  thrust::random::minstd_rand0: {hip: {name: thrust::random::minstd_rand0, include: thrust/random.h}}
  thrust::random::minstd_rand: {hip: {name: thrust::random::minstd_rand, include: thrust/random.h}}
  thrust::linear_congruential_engine: {hip: {name: thrust::linear_congruential_engine, include: thrust/random.h}}
  thrust::minstd_rand: {hip: {name: thrust::minstd_rand, include: thrust/random.h}}
  thrust::minstd_rand0: {hip: {name: thrust::minstd_rand0, include: thrust/random.h}}
  thrust::random::linear_feedback_shift_engine:
    hip: {name: thrust::random::linear_feedback_shift_engine, include: thrust/random.h}
  thrust::linear_feedback_shift_engine: {hip: {name: thrust::linear_feedback_shift_engine, include: thrust/random.h}}
  thrust::random::normal_distribution: {hip: {name: thrust::random::normal_distribution, include: thrust/random.h}}
  thrust::normal_distribution: {hip: {name: thrust::normal_distribution, include: thrust/random.h}}
  thrust::random::subtract_with_carry_engine: {hip: {name: thrust::random::subtract_with_carry_engine, include: thrust/random.h}}
  thrust::random::ranlux24_base: {hip: {name: thrust::random::ranlux24_base, include: thrust/random.h}}
  thrust::random::ranlux48_base: {hip: {name: thrust::random::ranlux48_base, include: thrust/random.h}}
  thrust::subtract_with_carry_engine: {hip: {name: thrust::subtract_with_carry_engine, include: thrust/random.h}}
  thrust::ranlux24_base: {hip: {name: thrust::ranlux24_base, include: thrust/random.h}}
  thrust::ranlux48_base: {hip: {name: thrust::ranlux48_base, include: thrust/random.h}}
  thrust::random::uniform_int_distribution: {hip: {name: thrust::random::uniform_int_distribution, include: thrust/random.h}}
  thrust::uniform_int_distribution: {hip: {name: thrust::uniform_int_distribution, include: thrust/random.h}}
  thrust::random::uniform_real_distribution: {hip: {name: thrust::random::uniform_real_distribution, include: thrust/random.h}}
  thrust::uniform_real_distribution: {hip: {name: thrust::uniform_real_distribution, include: thrust/random.h}}
  thrust::random::xor_combine_engine: {hip: {name: thrust::random::xor_combine_engine, include: thrust/random.h}}
  thrust::xor_combine_engine: {hip: {name: thrust::xor_combine_engine, include: thrust/random.h}}
  thrust::system::error_code: {hip: {name: thrust::system::error_code, include: thrust/system_error.h}}
  thrust::error_category: {hip: {name: thrust::error_category, include: thrust/system_error.h}}
  thrust::error_code: {hip: {name: thrust::error_code, include: thrust/system_error.h}}
  thrust::error_condition: {hip: {name: thrust::error_condition, include: thrust/system_error.h}}
  thrust::system::system_error: {hip: {name: thrust::system::system_error, include: thrust/system_error.h}}
  thrust::system_error: {hip: {name: thrust::system_error, include: thrust/system_error.h}}
  thrust::device_system_tag: {hip: {name: thrust::device_system_tag, include: thrust/iterator/iterator_adaptor.h}}
  thrust::host_system_tag: {hip: {name: thrust::host_system_tag, include: thrust/iterator/iterator_adaptor.h}}
  thrust::any_system_tag: {hip: {name: thrust::any_system_tag, include: thrust/iterator/iterator_adaptor.h}}
  thrust::use_default: {hip: {name: thrust::use_default, include: thrust/iterator/iterator_adaptor.h}}
  thrust::cuda::tag: {hip: {name: thrust::hip::tag, include: thrust/system/hip/execution_policy.h}}
  thrust::cuda::allocator: {hip: {name: thrust::hip::allocator, include: thrust/system/hip/memory.h}}
  thrust::cuda::pointer: {hip: {name: thrust::hip::pointer, include: thrust/system/hip/memory.h}}
  thrust::cuda::vector: {hip: {name: thrust::hip::vector, include: thrust/system/hip/vector.h}}
  thrust::system::cuda::tag: {hip: {name: thrust::system::hip::tag, include: thrust/system/hip/execution_policy.h}}
  thrust::system::cuda::allocator: {hip: {name: thrust::system::hip::allocator, include: thrust/system/hip/memory.h}}
  thrust::system::cuda::pointer: {hip: {name: thrust::system::hip::pointer, include: thrust/system/hip/memory.h}}
  thrust::system::cuda::vector: {hip: {name: thrust::system::hip::vector, include: thrust/system/hip/vector.h}}

variables:
  thrust::host: {hip: {name: thrust::host, include: thrust/execution_policy.h}}
  thrust::device: {hip: {name: thrust::device, include: thrust/execution_policy.h}}
  thrust::seq: {hip: {name: thrust::seq, include: thrust/execution_policy.h}}
  thrust::min: {hip: {name: thrust::min, include: thrust/extrema.h}}
  thrust::max: {hip: {name: thrust::max, include: thrust/extrema.h}}
  thrust::placeholders::_1: {hip: {name: thrust::placeholders::_1, include: thrust/functional.h}}
  thrust::placeholders::_2: {hip: {name: thrust::placeholders::_2, include: thrust/functional.h}}
  thrust::placeholders::_3: {hip: {name: thrust::placeholders::_3, include: thrust/functional.h}}
  thrust::placeholders::_4: {hip: {name: thrust::placeholders::_4, include: thrust/functional.h}}
  thrust::placeholders::_5: {hip: {name: thrust::placeholders::_5, include: thrust/functional.h}}
  thrust::placeholders::_6: {hip: {name: thrust::placeholders::_6, include: thrust/functional.h}}
  thrust::placeholders::_7: {hip: {name: thrust::placeholders::_7, include: thrust/functional.h}}
  thrust::placeholders::_8: {hip: {name: thrust::placeholders::_8, include: thrust/functional.h}}
  thrust::placeholders::_9: {hip: {name: thrust::placeholders::_9, include: thrust/functional.h}}
  thrust::placeholders::_10: {hip: {name: thrust::placeholders::_10, include: thrust/functional.h}}
  thrust::nullopt: {hip: {name: thrust::nullopt, include: thrust/optional.h}}
  thrust::cuda::par: {hip: {name: thrust::hip::par, include: thrust/system/hip/execution_policy.h}}
  thrust::cuda::par_nosync:
    hip:
      name: thrust::hip::par
      include: thrust/system/hip/execution_policy.h
      note: "The counterpart waits for the algorithm to end"
  thrust::system::cuda::par: {hip: {name: thrust::system::hip::par, include: thrust/system/hip/execution_policy.h}}
  thrust::system::cuda::par_nosync:
    hip:
      name: thrust::system::hip::par
      include: thrust/system/hip/execution_policy.h
      note: "The counterpart waits for the algorithm to end"

constants:
  THRUST_VERSION:
    hip: {name: THRUST_VERSION, include: thrust/version.h, note: "It is the version of Thrust that rocThrust follows"}
  THRUST_MAJOR_VERSION:
    hip: {name: THRUST_MAJOR_VERSION, include: thrust/version.h, note: "It is the version of Thrust that rocThrust follows"}
  THRUST_MINOR_VERSION:
    hip: {name: THRUST_MINOR_VERSION, include: thrust/version.h, note: "It is the version of Thrust that rocThrust follows"}
  THRUST_SUBMINOR_VERSION:
    hip: {name: THRUST_SUBMINOR_VERSION, include: thrust/version.h, note: "It is the version of Thrust that rocThrust follows"}

functions:
  thrust::addressof: {hip: {name: thrust::addressof, include: thrust/addressof.h}}
  thrust::adjacent_difference: {hip: {name: thrust::adjacent_difference, include: thrust/adjacent_difference.h}}
  thrust::advance: {hip: {name: thrust::advance, include: thrust/advance.h}}
  thrust::next: {hip: {name: thrust::next, include: thrust/advance.h}}
  thrust::prev: {hip: {name: thrust::prev, include: thrust/advance.h}}
  thrust::make_tagged_deleter: {hip: {name: thrust::make_tagged_deleter, include: thrust/allocate_unique.h}}
  thrust::allocate_unique: {hip: {name: thrust::allocate_unique, include: thrust/allocate_unique.h}}
  thrust::uninitialized_allocate_unique: {hip: {name: thrust::uninitialized_allocate_unique, include: thrust/allocate_unique.h}}
  thrust::allocate_unique_n: {hip: {name: thrust::allocate_unique_n, include: thrust/allocate_unique.h}}
  thrust::uninitialized_allocate_unique_n:
    hip: {name: thrust::uninitialized_allocate_unique_n, include: thrust/allocate_unique.h}
  thrust::lower_bound: {hip: {name: thrust::lower_bound, include: thrust/binary_search.h}}
  thrust::upper_bound: {hip: {name: thrust::upper_bound, include: thrust/binary_search.h}}
  thrust::binary_search: {hip: {name: thrust::binary_search, include: thrust/binary_search.h}}
  thrust::equal_range: {hip: {name: thrust::equal_range, include: thrust/binary_search.h}}
  thrust::abs: {hip: {name: thrust::abs, include: thrust/complex.h}}
  thrust::arg: {hip: {name: thrust::arg, include: thrust/complex.h}}
  thrust::norm: {hip: {name: thrust::norm, include: thrust/complex.h}}
  thrust::conj: {hip: {name: thrust::conj, include: thrust/complex.h}}
  thrust::polar: {hip: {name: thrust::polar, include: thrust/complex.h}}
  thrust::proj: {hip: {name: thrust::proj, include: thrust/complex.h}}
  thrust::exp: {hip: {name: thrust::exp, include: thrust/complex.h}}
  thrust::log: {hip: {name: thrust::log, include: thrust/complex.h}}
  thrust::log10: {hip: {name: thrust::log10, include: thrust/complex.h}}
  thrust::pow: {hip: {name: thrust::pow, include: thrust/complex.h}}
  thrust::sqrt: {hip: {name: thrust::sqrt, include: thrust/complex.h}}
  thrust::cos: {hip: {name: thrust::cos, include: thrust/complex.h}}
  thrust::sin: {hip: {name: thrust::sin, include: thrust/complex.h}}
  thrust::tan: {hip: {name: thrust::tan, include: thrust/complex.h}}
  thrust::cosh: {hip: {name: thrust::cosh, include: thrust/complex.h}}
  thrust::sinh: {hip: {name: thrust::sinh, include: thrust/complex.h}}
  thrust::tanh: {hip: {name: thrust::tanh, include: thrust/complex.h}}
  thrust::acos: {hip: {name: thrust::acos, include: thrust/complex.h}}
  thrust::asin: {hip: {name: thrust::asin, include: thrust/complex.h}}
  thrust::atan: {hip: {name: thrust::atan, include: thrust/complex.h}}
  thrust::acosh: {hip: {name: thrust::acosh, include: thrust/complex.h}}
  thrust::asinh: {hip: {name: thrust::asinh, include: thrust/complex.h}}
  thrust::atanh: {hip: {name: thrust::atanh, include: thrust/complex.h}}
  thrust::copy: {hip: {name: thrust::copy, include: thrust/copy.h}}
  thrust::copy_n: {hip: {name: thrust::copy_n, include: thrust/copy.h}}
  thrust::copy_if: {hip: {name: thrust::copy_if, include: thrust/copy.h}}
  thrust::count: {hip: {name: thrust::count, include: thrust/count.h}}
  thrust::count_if: {hip: {name: thrust::count_if, include: thrust/count.h}}
  thrust::device_delete: {hip: {name: thrust::device_delete, include: thrust/device_delete.h}}
  thrust::device_free: {hip: {name: thrust::device_free, include: thrust/device_free.h}}
  thrust::device_make_unique: {hip: {name: thrust::device_make_unique, include: thrust/device_make_unique.h}}
  thrust::device_malloc: {hip: {name: thrust::device_malloc, include: thrust/device_malloc.h}}
  thrust::device_new: {hip: {name: thrust::device_new, include: thrust/device_new.h}}
  thrust::device_pointer_cast: {hip: {name: thrust::device_pointer_cast, include: thrust/device_ptr.h}}
  thrust::swap: {hip: thrust::swap}
  thrust::distance: {hip: {name: thrust::distance, include: thrust/distance.h}}
  thrust::equal: {hip: {name: thrust::equal, include: thrust/equal.h}}
  thrust::min_element: {hip: {name: thrust::min_element, include: thrust/extrema.h}}
  thrust::max_element: {hip: {name: thrust::max_element, include: thrust/extrema.h}}
  thrust::minmax_element: {hip: {name: thrust::minmax_element, include: thrust/extrema.h}}
  thrust::fill: {hip: {name: thrust::fill, include: thrust/fill.h}}
  thrust::fill_n: {hip: {name: thrust::fill_n, include: thrust/fill.h}}
  thrust::find: {hip: {name: thrust::find, include: thrust/find.h}}
  thrust::find_if: {hip: {name: thrust::find_if, include: thrust/find.h}}
  thrust::find_if_not: {hip: {name: thrust::find_if_not, include: thrust/find.h}}
  thrust::for_each: {hip: {name: thrust::for_each, include: thrust/for_each.h}}
  thrust::for_each_n: {hip: {name: thrust::for_each_n, include: thrust/for_each.h}}
  thrust::not1: {hip: {name: thrust::not1, include: thrust/functional.h}}
  thrust::not2: {hip: {name: thrust::not2, include: thrust/functional.h}}
  thrust::gather: {hip: {name: thrust::gather, include: thrust/gather.h}}
  thrust::gather_if: {hip: {name: thrust::gather_if, include: thrust/gather.h}}
  thrust::generate: {hip: {name: thrust::generate, include: thrust/generate.h}}
  thrust::generate_n: {hip: {name: thrust::generate_n, include: thrust/generate.h}}
  thrust::inner_product: {hip: {name: thrust::inner_product, include: thrust/inner_product.h}}
  thrust::all_of: {hip: {name: thrust::all_of, include: thrust/logical.h}}
  thrust::any_of: {hip: {name: thrust::any_of, include: thrust/logical.h}}
  thrust::none_of: {hip: {name: thrust::none_of, include: thrust/logical.h}}
  thrust::malloc: {hip: {name: thrust::malloc, include: thrust/memory.h}}
  thrust::get_temporary_buffer: {hip: {name: thrust::get_temporary_buffer, include: thrust/memory.h}}
  thrust::free: {hip: {name: thrust::free, include: thrust/memory.h}}
  thrust::return_temporary_buffer: {hip: {name: thrust::return_temporary_buffer, include: thrust/memory.h}}
  thrust::raw_pointer_cast: {hip: {name: thrust::raw_pointer_cast, include: thrust/memory.h}}
  thrust::raw_reference_cast: {hip: {name: thrust::raw_reference_cast, include: thrust/memory.h}}
  thrust::merge: {hip: {name: thrust::merge, include: thrust/merge.h}}
  thrust::merge_by_key: {hip: {name: thrust::merge_by_key, include: thrust/merge.h}}
  thrust::mismatch: {hip: {name: thrust::mismatch, include: thrust/mismatch.h}}
  thrust::make_pair: {hip: {name: thrust::make_pair, include: thrust/pair.h}}
  thrust::partition: {hip: {name: thrust::partition, include: thrust/partition.h}}
  thrust::partition_copy: {hip: {name: thrust::partition_copy, include: thrust/partition.h}}
  thrust::stable_partition: {hip: {name: thrust::stable_partition, include: thrust/partition.h}}
  thrust::stable_partition_copy: {hip: {name: thrust::stable_partition_copy, include: thrust/partition.h}}
  thrust::partition_point: {hip: {name: thrust::partition_point, include: thrust/partition.h}}
  thrust::is_partitioned: {hip: {name: thrust::is_partitioned, include: thrust/partition.h}}
  thrust::reduce: {hip: {name: thrust::reduce, include: thrust/reduce.h}}
  thrust::reduce_by_key: {hip: {name: thrust::reduce_by_key, include: thrust/reduce.h}}
  thrust::remove: {hip: {name: thrust::remove, include: thrust/remove.h}}
  thrust::remove_copy: {hip: {name: thrust::remove_copy, include: thrust/remove.h}}
  thrust::remove_if: {hip: {name: thrust::remove_if, include: thrust/remove.h}}
  thrust::remove_copy_if: {hip: {name: thrust::remove_copy_if, include: thrust/remove.h}}
  thrust::replace: {hip: {name: thrust::replace, include: thrust/replace.h}}
  thrust::replace_if: {hip: {name: thrust::replace_if, include: thrust/replace.h}}
  thrust::replace_copy: {hip: {name: thrust::replace_copy, include: thrust/replace.h}}
  thrust::replace_copy_if: {hip: {name: thrust::replace_copy_if, include: thrust/replace.h}}
  thrust::reverse: {hip: {name: thrust::reverse, include: thrust/reverse.h}}
  thrust::reverse_copy: {hip: {name: thrust::reverse_copy, include: thrust/reverse.h}}
  thrust::inclusive_scan: {hip: {name: thrust::inclusive_scan, include: thrust/scan.h}}
  thrust::exclusive_scan: {hip: {name: thrust::exclusive_scan, include: thrust/scan.h}}
  thrust::inclusive_scan_by_key: {hip: {name: thrust::inclusive_scan_by_key, include: thrust/scan.h}}
  thrust::exclusive_scan_by_key: {hip: {name: thrust::exclusive_scan_by_key, include: thrust/scan.h}}
  thrust::scatter: {hip: {name: thrust::scatter, include: thrust/scatter.h}}
  thrust::scatter_if: {hip: {name: thrust::scatter_if, include: thrust/scatter.h}}
  thrust::sequence: {hip: {name: thrust::sequence, include: thrust/sequence.h}}
  thrust::set_difference: {hip: {name: thrust::set_difference, include: thrust/set_operations.h}}
  thrust::set_intersection: {hip: {name: thrust::set_intersection, include: thrust/set_operations.h}}
  thrust::set_symmetric_difference: {hip: {name: thrust::set_symmetric_difference, include: thrust/set_operations.h}}
  thrust::set_union: {hip: {name: thrust::set_union, include: thrust/set_operations.h}}
  thrust::set_difference_by_key: {hip: {name: thrust::set_difference_by_key, include: thrust/set_operations.h}}
  thrust::set_intersection_by_key: {hip: {name: thrust::set_intersection_by_key, include: thrust/set_operations.h}}
  thrust::set_symmetric_difference_by_key:
    hip: {name: thrust::set_symmetric_difference_by_key, include: thrust/set_operations.h}
  thrust::set_union_by_key: {hip: {name: thrust::set_union_by_key, include: thrust/set_operations.h}}
  thrust::shuffle: {hip: {name: thrust::shuffle, include: thrust/shuffle.h}}
  thrust::shuffle_copy: {hip: {name: thrust::shuffle_copy, include: thrust/shuffle.h}}
  thrust::sort: {hip: {name: thrust::sort, include: thrust/sort.h}}
  thrust::stable_sort: {hip: {name: thrust::stable_sort, include: thrust/sort.h}}
  thrust::sort_by_key: {hip: {name: thrust::sort_by_key, include: thrust/sort.h}}
  thrust::stable_sort_by_key: {hip: {name: thrust::stable_sort_by_key, include: thrust/sort.h}}
  thrust::is_sorted: {hip: {name: thrust::is_sorted, include: thrust/sort.h}}
  thrust::is_sorted_until: {hip: {name: thrust::is_sorted_until, include: thrust/sort.h}}
  thrust::swap_ranges: {hip: {name: thrust::swap_ranges, include: thrust/swap.h}}
  thrust::tabulate: {hip: {name: thrust::tabulate, include: thrust/tabulate.h}}
  thrust::transform: {hip: {name: thrust::transform, include: thrust/transform.h}}
  thrust::transform_if: {hip: {name: thrust::transform_if, include: thrust/transform.h}}
  thrust::transform_reduce: {hip: {name: thrust::transform_reduce, include: thrust/transform_reduce.h}}
  thrust::transform_inclusive_scan: {hip: {name: thrust::transform_inclusive_scan, include: thrust/transform_scan.h}}
  thrust::transform_exclusive_scan: {hip: {name: thrust::transform_exclusive_scan, include: thrust/transform_scan.h}}
  thrust::get: {hip: thrust::get}
  thrust::make_tuple: {hip: {name: thrust::make_tuple, include: thrust/tuple.h}}
  thrust::tie: {hip: {name: thrust::tie, include: thrust/tuple.h}}
  thrust::uninitialized_copy: {hip: {name: thrust::uninitialized_copy, include: thrust/uninitialized_copy.h}}
  thrust::uninitialized_copy_n: {hip: {name: thrust::uninitialized_copy_n, include: thrust/uninitialized_copy.h}}
  thrust::uninitialized_fill: {hip: {name: thrust::uninitialized_fill, include: thrust/uninitialized_fill.h}}
  thrust::uninitialized_fill_n: {hip: {name: thrust::uninitialized_fill_n, include: thrust/uninitialized_fill.h}}
  thrust::unique: {hip: {name: thrust::unique, include: thrust/unique.h}}
  thrust::unique_copy: {hip: {name: thrust::unique_copy, include: thrust/unique.h}}
  thrust::unique_by_key: {hip: {name: thrust::unique_by_key, include: thrust/unique.h}}
  thrust::unique_by_key_copy: {hip: {name: thrust::unique_by_key_copy, include: thrust/unique.h}}
  thrust::unique_count: {hip: {name: thrust::unique_count, since: "5.4", include: thrust/unique.h}}
  thrust::make_zip_function: {hip: {name: thrust::make_zip_function, include: thrust/zip_function.h}}
  thrust::reinterpret_pointer_cast: {hip: {name: thrust::reinterpret_pointer_cast, include: thrust/detail/raw_pointer_cast.h}}
  thrust::static_pointer_cast: {hip: {name: thrust::static_pointer_cast, include: thrust/detail/raw_pointer_cast.h}}
  thrust::make_constant_iterator: {hip: {name: thrust::make_constant_iterator, include: thrust/iterator/constant_iterator.h}}
  thrust::make_counting_iterator: {hip: {name: thrust::make_counting_iterator, include: thrust/iterator/counting_iterator.h}}
  thrust::make_discard_iterator: {hip: {name: thrust::make_discard_iterator, include: thrust/iterator/discard_iterator.h}}
  thrust::make_permutation_iterator:
    hip: {name: thrust::make_permutation_iterator, include: thrust/iterator/permutation_iterator.h}
  thrust::make_reverse_iterator: {hip: {name: thrust::make_reverse_iterator, include: thrust/iterator/reverse_iterator.h}}
  thrust::make_transform_input_output_iterator:
    hip: {name: thrust::make_transform_input_output_iterator, include: thrust/iterator/transform_input_output_iterator.h}
  thrust::make_transform_iterator: {hip: {name: thrust::make_transform_iterator, include: thrust/iterator/transform_iterator.h}}
  thrust::make_transform_output_iterator:
    hip: {name: thrust::make_transform_output_iterator, include: thrust/iterator/transform_output_iterator.h}
  thrust::make_zip_iterator: {hip: {name: thrust::make_zip_iterator, include: thrust/iterator/zip_iterator.h}}
  thrust::mr::tls_disjoint_pool: {hip: {name: thrust::mr::tls_disjoint_pool, include: thrust/mr/disjoint_tls_pool.h}}
  thrust::mr::get_global_resource: {hip: {name: thrust::mr::get_global_resource, include: thrust/mr/memory_resource.h}}
  thrust::mr::tls_pool: {hip: {name: thrust::mr::tls_pool, include: thrust/mr/tls_pool.h}}
  thrust::make_error_code: {hip: {name: thrust::make_error_code, include: thrust/system_error.h}}
  thrust::make_error_condition: {hip: {name: thrust::make_error_condition, include: thrust/system_error.h}}
  thrust::generic_category: {hip: {name: thrust::generic_category, include: thrust/system_error.h}}
  thrust::system_category: {hip: {name: thrust::system_category, include: thrust/system_error.h}}
  thrust::cuda_category: {hip: {name: thrust::hip_category, include: thrust/system/hip/error.h}}
  thrust::system::cuda_category: {hip: {name: thrust::system::hip_category, include: thrust/system/hip/error.h}}
