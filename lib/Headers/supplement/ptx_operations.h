// What inline PTX is rewritten to where CUDA has no function for it.
// mappings/ptx.yaml names the portable code of each.
#pragma once

template <class T, class Value> __device__ void __ptx_set(T &, Value);

__device__ int __ptx_saturate(long long);
__device__ unsigned __ptx_add(unsigned, unsigned, unsigned, unsigned &);
__device__ unsigned long long __ptx_add(unsigned long long, unsigned long long,
                                        unsigned, unsigned &);
__device__ unsigned __ptx_lop3(unsigned, unsigned, unsigned, unsigned);
__device__ unsigned __ptx_prmt(unsigned, unsigned, unsigned);
__device__ int __ptx_dp4a_mixed(unsigned, int, int);
template <class T> __device__ unsigned __ptx_bfind(T);
template <class T> __device__ unsigned __ptx_bfind_shiftamt(T);
template <class T> __device__ T __ptx_bfe(T, unsigned, unsigned);
template <class T> __device__ T __ptx_bfi(T, T, unsigned, unsigned);

__device__ float __ptx_ftz(float);
__device__ unsigned __ptx_to_tf32(float);
__device__ unsigned __ptx_pair(unsigned short, unsigned short);
__device__ float __ptx_from_f16(unsigned short);
__device__ float __ptx_from_bf16(unsigned short);
__device__ unsigned short __ptx_to_f16(float);
__device__ unsigned short __ptx_to_bf16(float);
__device__ float __ptx_fma_16(float, float, float);

__device__ unsigned __ptx_laneid();
__device__ unsigned __ptx_warpid();
__device__ unsigned __ptx_lanemask_eq();
__device__ unsigned __ptx_lanemask_lt();
__device__ unsigned __ptx_lanemask_le();
__device__ int __ptx_lane_up(unsigned, unsigned);
__device__ int __ptx_lane_down(unsigned, unsigned);
__device__ int __ptx_lane_bfly(unsigned, unsigned);
__device__ int __ptx_lane_idx(unsigned, unsigned);

__device__ void __ptx_cp_async(unsigned, const void *, unsigned, unsigned);
__device__ unsigned __ptx_ldmatrix(unsigned, int);
__device__ unsigned __ptx_ldmatrix_trans(unsigned, int);
__device__ void __ptx_mma_f16(unsigned, unsigned, float &, float &);
__device__ void __ptx_mma_bf16(unsigned, unsigned, float &, float &);
__device__ void __ptx_mma_tf32(unsigned, unsigned, float &, float &);
__device__ void __ptx_mma_f64(double, double, double &, double &);
__device__ void __ptx_mma_s8(unsigned, unsigned, int &, int &);
__device__ void __ptx_mma_u8(unsigned, unsigned, int &, int &);
__device__ void __ptx_mma_s8_u8(unsigned, unsigned, int &, int &);
__device__ void __ptx_mma_u8_s8(unsigned, unsigned, int &, int &);
