//! cuBLAS itself. It is loaded when first needed, since a driver comes without it.

use super::Product;
use crate::backend::{self, Stream};
use std::ffi::{c_int, c_void};
use std::sync::LazyLock;

type Handle = *mut c_void;
type Status = c_int;
const SUCCESS: Status = 0;

#[rustfmt::skip]
type Gemm = unsafe extern "C" fn(
    Handle, c_int, c_int, c_int, c_int, c_int, *const c_void,
    *const c_void, c_int, i64,
    *const c_void, c_int, i64, *const c_void,
    *mut c_void, c_int, i64, c_int,
) -> Status;

struct Cublas {
    create: unsafe extern "C" fn(*mut Handle) -> Status,
    set_stream: unsafe extern "C" fn(Handle, Stream) -> Status,
    /// By whether the numbers are complex, and then by whether they are doubles.
    gemm: [[Gemm; 2]; 2],
    /// Keeps the functions loaded.
    _library: libloading::Library,
}

static CUBLAS: LazyLock<Option<Cublas>> = LazyLock::new(|| unsafe {
    let library = ["libcublas.so.13", "libcublas.so.12", "libcublas.so.11"]
        .into_iter()
        .find_map(|name| libloading::Library::new(name).ok())?;
    let gemm = |letter: char| {
        let name = format!("cublas{letter}gemmStridedBatched");
        Some(*library.get::<Gemm>(name.as_bytes()).ok()?)
    };
    Some(Cublas {
        create: *library.get(b"cublasCreate_v2").ok()?,
        set_stream: *library.get(b"cublasSetStream_v2").ok()?,
        gemm: [[gemm('S')?, gemm('D')?], [gemm('C')?, gemm('Z')?]],
        _library: library,
    })
});

pub fn is_available(_multiplications: i64) -> bool {
    CUBLAS.is_some()
}

/// Returns false if nothing was written.
pub unsafe fn multiply(stream: Stream, request: Product) -> bool {
    let Product { a, b, c, .. } = request;
    let Product { m, n, k, .. } = request;
    let sizes = [m, n, k, request.batches, a.leading, b.leading, c.leading];
    let fits = sizes.iter().all(|&size| c_int::try_from(size).is_ok());
    let Some(cublas) = CUBLAS.as_ref().filter(|_| fits) else {
        return false;
    };
    let [m, n, k, batches, a_leading, b_leading, c_leading] = sizes.map(|size| size as c_int);
    let gemm = cublas.gemm[usize::from(request.is_complex)][usize::from(request.is_double)];
    let outcome = backend::with_cublas_handle(|handle| {
        (!handle.is_null() || (cublas.create)(handle) == SUCCESS)
            && (cublas.set_stream)(*handle, stream) == SUCCESS
            && gemm(
                *handle,
                a.is_transposed.into(),
                b.is_transposed.into(),
                m,
                n,
                k,
                request.alpha,
                a.data,
                a_leading,
                a.batch_step,
                b.data,
                b_leading,
                b.batch_step,
                request.beta,
                c.data,
                c_leading,
                c.batch_step,
                batches,
            ) == SUCCESS
    });
    outcome == Ok(true)
}
