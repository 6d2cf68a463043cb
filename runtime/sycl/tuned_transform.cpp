// Fourier transforms, in oneMKL.

#include "for_mkl.h"
#include "tuned.h"

#include <oneapi/mkl/dft.hpp>

#include <complex>
#include <memory>
#include <type_traits>

namespace decuda::tuned {
namespace {
namespace dft = oneapi::mkl::dft;

template <class Real> class descriptors {
public:
  sycl::event run(sycl::queue &queue, const transform &request,
                  const sycl::event &ready) {
    using number = std::complex<Real>;
    auto *input = static_cast<number *>(const_cast<void *>(request.input));
    auto *output = static_cast<number *>(request.output);
    std::unique_ptr<descriptor> &own = input == output ? in_place : apart;
    if (!own)
      own = describe(queue, request);
    if (input == output)
      return request.is_inverse ? dft::compute_backward(*own, output, {ready})
                                : dft::compute_forward(*own, output, {ready});
    return request.is_inverse
               ? dft::compute_backward(*own, input, output, {ready})
               : dft::compute_forward(*own, input, output, {ready});
  }

private:
  using descriptor =
      dft::descriptor<std::is_same_v<Real, double> ? dft::precision::DOUBLE
                                                   : dft::precision::SINGLE,
                      dft::domain::COMPLEX>;

  static std::unique_ptr<descriptor> describe(sycl::queue &queue,
                                              const transform &request) {
    auto made = std::make_unique<descriptor>(request.lengths());
    const int64_t points = request.planes * request.rows * request.columns;
    made->set_value(dft::config_param::NUMBER_OF_TRANSFORMS, request.batches);
    made->set_value(dft::config_param::FWD_DISTANCE, points);
    made->set_value(dft::config_param::BWD_DISTANCE, points);
    if (request.input != request.output)
      made->set_value(dft::config_param::PLACEMENT,
                      dft::config_value::NOT_INPLACE);
    made->commit(queue);
    return made;
  }

  std::unique_ptr<descriptor> in_place, apart;
};

} // namespace

struct plan {
  // A descriptor is tied to a queue, while a plan may move among streams.
  sycl::queue queue;
  descriptors<float> of_floats;
  descriptors<double> of_doubles;
};

bool library_transforms_on(const sycl::device &device, int64_t) {
  return runs_mkl(device);
}

bool library_transform(loan &lent, plan *&kept, const transform &request) {
  if (!kept)
    kept = new plan{{lent.queue.get_context(), lent.queue.get_device(),
                     backend::rethrow_first, sycl::property::queue::in_order()},
                    {},
                    {}};
  return unless_refused([&] {
    const sycl::event ready = lent.queue.ext_oneapi_submit_barrier();
    const sycl::event done =
        request.is_double ? kept->of_doubles.run(kept->queue, request, ready)
                          : kept->of_floats.run(kept->queue, request, ready);
    lent.queue.submit([&](backend::command &next) {
      next.depends_on(done);
      backend::do_nothing(next);
    });
  });
}

void library_release(plan *kept) { delete kept; }

} // namespace decuda::tuned
