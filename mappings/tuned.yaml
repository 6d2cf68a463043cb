# The names of lib/Headers/supplement/decuda_tuned.h, which only portable code uses.
schema: 1
family: tuned libraries

headers:
  decuda_tuned.h: {sycl+opencl: "", rust: ""}

types:
  decudaTunedMatrices:
    sycl+opencl: {name: decuda::tuned::matrices, include: decuda/tuned_product.h}
    rust: decuda::product::Matrices
    members: [data, leading, batch_step, is_transposed]
  decudaTunedProduct:
    sycl+opencl: {name: decuda::tuned::product, include: decuda/tuned_product.h}
    rust: decuda::product::Product
    members: [is_double, is_complex, m, n, k, batches, alpha, beta, a, b, c]
  decudaTunedTransform:
    sycl+opencl: {name: decuda::tuned::transform, include: decuda/tuned_transform.h}
    rust: decuda::fourier::Transform
    members: [is_double, is_inverse, planes, rows, columns, batches, input, output]

functions:
  decudaTunedHasProduct:
    sycl+opencl: {name: decuda::tuned::has_product, include: decuda/tuned_product.h}
    rust: decuda::product::is_available
  decudaTunedMultiply:
    sycl+opencl: {name: decuda::tuned::multiply, include: decuda/tuned_product.h, link: decuda_blas}
    rust: decuda::product::multiply
  decudaTunedHasTransform:
    sycl+opencl: {name: decuda::tuned::has_transform, include: decuda/tuned_transform.h}
    rust: decuda::fourier::is_available
  decudaTunedRun:
    sycl+opencl: {name: decuda::tuned::run, include: decuda/tuned_transform.h, link: decuda_fft}
    rust: decuda::fourier::run
  decudaTunedRelease:
    sycl+opencl: {name: decuda::tuned::release, include: decuda/tuned_transform.h}
    rust: decuda::fourier::release
