# hipSOLVER's hipsolverDn and hipsolverSp functions have cuSOLVER's parameters.
# From ROCm 6.0 on they take hipBLAS's enums, as cuSOLVER takes cuBLAS's.
schema: 1
family: cuSOLVER

headers:
  cusolverDn.h:
    hip: {name: hipsolver/hipsolver.h, since: "6.0", include: hipblas/hipblas.h, link: [hipblas, hipsolver],
          note: "rocSOLVER does not report an invalid argument in devInfo, so check the status too"}
    portable: declared/solver_dense.cuh
  cusolverSp.h:
    hip: {name: hipsolver/hipsolver.h, since: "6.1", include: [hipblas/hipblas.h, hipsparse/hipsparse.h], link: [hipblas, hipsolver, hipsparse]}
    portable: declared/solver_sparse.cuh
  cusolver_common.h: {hip: {name: hipsolver/hipsolver.h, link: hipsolver}, portable: declared/solver_types.cuh}

macros:
  CUSOLVER_COMMON_H_: {hip: {defined: HIPSOLVER_H, name: HIPSOLVER_H, always: true}}
  CUSOLVER_VERSION: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUSOLVER_VER_MAJOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUSOLVER_VER_MINOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUSOLVER_VER_PATCH: {hip: {defined: HIP_VERSION, name: "$value"}}

types:
  cusolver_int_t: {hip: int}
  gesvdjInfo_t: {hip: hipsolverGesvdjInfo_t}
  syevjInfo_t: {hip: hipsolverSyevjInfo_t}
  cusolverAlgMode_t: {hip: {name: hipsolverAlgMode_t, since: "6.2", values: renumbered}}
  cusolverDnFunction_t: {hip: {name: hipsolverDnFunction_t, since: "6.2"}}
  cusolverDnHandle_t: {hip: hipsolverDnHandle_t}
  cusolverDnParams_t: {hip: {name: hipsolverDnParams_t, since: "6.2"}}
  cusolverEigMode_t: {hip: {name: hipsolverEigMode_t, values: renumbered}}
  cusolverEigRange_t: {hip: {name: hipsolverEigRange_t, values: renumbered}}
  cusolverEigType_t: {hip: {name: hipsolverEigType_t, values: renumbered}}
  cusolverSpHandle_t: {hip: {name: hipsolverSpHandle_t, since: "6.1"}}
  cusolverStatus_t: {hip: hipsolverStatus_t}

constants:
  CUSOLVER_STATUS_SUCCESS: {hip: HIPSOLVER_STATUS_SUCCESS}
  CUSOLVER_STATUS_NOT_INITIALIZED: {hip: HIPSOLVER_STATUS_NOT_INITIALIZED}
  CUSOLVER_STATUS_ALLOC_FAILED: {hip: HIPSOLVER_STATUS_ALLOC_FAILED}
  CUSOLVER_STATUS_INVALID_VALUE: {hip: HIPSOLVER_STATUS_INVALID_VALUE}
  CUSOLVER_STATUS_ARCH_MISMATCH: {hip: HIPSOLVER_STATUS_ARCH_MISMATCH}
  CUSOLVER_STATUS_MAPPING_ERROR: {hip: HIPSOLVER_STATUS_MAPPING_ERROR}
  CUSOLVER_STATUS_EXECUTION_FAILED: {hip: HIPSOLVER_STATUS_EXECUTION_FAILED}
  CUSOLVER_STATUS_INTERNAL_ERROR: {hip: HIPSOLVER_STATUS_INTERNAL_ERROR}
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: {hip: {name: HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED, since: "6.1"}}
  CUSOLVER_STATUS_NOT_SUPPORTED: {hip: HIPSOLVER_STATUS_NOT_SUPPORTED}
  CUSOLVER_STATUS_ZERO_PIVOT: {hip: HIPSOLVER_STATUS_ZERO_PIVOT}
  CUSOLVER_STATUS_INVALID_LICENSE: {hip: {name: HIPSOLVER_STATUS_UNKNOWN, note: hipSOLVER needs no licence}}
  CUSOLVER_EIG_TYPE_1: {hip: HIPSOLVER_EIG_TYPE_1}
  CUSOLVER_EIG_TYPE_2: {hip: HIPSOLVER_EIG_TYPE_2}
  CUSOLVER_EIG_TYPE_3: {hip: HIPSOLVER_EIG_TYPE_3}
  CUSOLVER_EIG_MODE_NOVECTOR: {hip: HIPSOLVER_EIG_MODE_NOVECTOR}
  CUSOLVER_EIG_MODE_VECTOR: {hip: HIPSOLVER_EIG_MODE_VECTOR}
  CUSOLVER_EIG_RANGE_ALL: {hip: HIPSOLVER_EIG_RANGE_ALL}
  CUSOLVER_EIG_RANGE_I: {hip: HIPSOLVER_EIG_RANGE_I}
  CUSOLVER_EIG_RANGE_V: {hip: HIPSOLVER_EIG_RANGE_V}
  CUSOLVER_ALG_0: {hip: {name: HIPSOLVER_ALG_0, since: "6.2"}}
  CUSOLVER_ALG_1: {hip: {name: HIPSOLVER_ALG_1, since: "6.2"}}
  CUSOLVERDN_GETRF: {hip: {name: HIPSOLVERDN_GETRF, since: "6.2"}}

functions:
  cusolverDnCCgels: {hip: {name: hipsolverDnCCgels, <<: &direct {caveat: "rocSOLVER solves directly, and leaves niters unset", hint: "Set niters to 0 before the call, if you read it"}}}
  cusolverDnCCgels_bufferSize: {hip: hipsolverDnCCgels_bufferSize}
  cusolverDnCCgesv: {hip: {name: hipsolverDnCCgesv, <<: *direct}}
  cusolverDnCCgesv_bufferSize: {hip: hipsolverDnCCgesv_bufferSize}
  cusolverDnCgebrd: {hip: hipsolverDnCgebrd}
  cusolverDnCgebrd_bufferSize: {hip: hipsolverDnCgebrd_bufferSize}
  cusolverDnCgeqrf: {hip: hipsolverDnCgeqrf}
  cusolverDnCgeqrf_bufferSize: {hip: hipsolverDnCgeqrf_bufferSize}
  cusolverDnCgesvd: {hip: hipsolverDnCgesvd}
  cusolverDnCgesvd_bufferSize: {hip: hipsolverDnCgesvd_bufferSize}
  cusolverDnCgesvdaStridedBatched: {hip: {name: hipsolverDnCgesvdaStridedBatched, <<: &residual {caveat: rocSOLVER leaves the norms of the residuals unset, hint: "Compute them yourself, if you read them"}}}
  cusolverDnCgesvdaStridedBatched_bufferSize: {hip: hipsolverDnCgesvdaStridedBatched_bufferSize}
  cusolverDnCgesvdj: {hip: hipsolverDnCgesvdj}
  cusolverDnCgesvdjBatched: {hip: hipsolverDnCgesvdjBatched}
  cusolverDnCgesvdjBatched_bufferSize: {hip: hipsolverDnCgesvdjBatched_bufferSize}
  cusolverDnCgesvdj_bufferSize: {hip: hipsolverDnCgesvdj_bufferSize}
  cusolverDnCgetrf: {hip: hipsolverDnCgetrf}
  cusolverDnCgetrf_bufferSize: {hip: hipsolverDnCgetrf_bufferSize}
  cusolverDnCgetrs: {hip: hipsolverDnCgetrs}
  cusolverDnCheevd: {hip: hipsolverDnCheevd}
  cusolverDnCheevd_bufferSize: {hip: hipsolverDnCheevd_bufferSize}
  cusolverDnCheevdx: {hip: hipsolverDnCheevdx}
  cusolverDnCheevdx_bufferSize: {hip: hipsolverDnCheevdx_bufferSize}
  cusolverDnCheevj: {hip: hipsolverDnCheevj}
  cusolverDnCheevjBatched: {hip: hipsolverDnCheevjBatched}
  cusolverDnCheevjBatched_bufferSize: {hip: hipsolverDnCheevjBatched_bufferSize}
  cusolverDnCheevj_bufferSize: {hip: hipsolverDnCheevj_bufferSize}
  cusolverDnChegvd: {hip: hipsolverDnChegvd}
  cusolverDnChegvd_bufferSize: {hip: hipsolverDnChegvd_bufferSize}
  cusolverDnChegvdx: {hip: hipsolverDnChegvdx}
  cusolverDnChegvdx_bufferSize: {hip: hipsolverDnChegvdx_bufferSize}
  cusolverDnChegvj: {hip: hipsolverDnChegvj}
  cusolverDnChegvj_bufferSize: {hip: hipsolverDnChegvj_bufferSize}
  cusolverDnChetrd: {hip: hipsolverDnChetrd}
  cusolverDnChetrd_bufferSize: {hip: hipsolverDnChetrd_bufferSize}
  cusolverDnCpotrf: {hip: hipsolverDnCpotrf}
  cusolverDnCpotrfBatched: {hip: hipsolverDnCpotrfBatched}
  cusolverDnCpotrf_bufferSize: {hip: hipsolverDnCpotrf_bufferSize}
  cusolverDnCpotri: {hip: hipsolverDnCpotri}
  cusolverDnCpotri_bufferSize: {hip: hipsolverDnCpotri_bufferSize}
  cusolverDnCpotrs: {hip: hipsolverDnCpotrs}
  cusolverDnCpotrsBatched: {hip: hipsolverDnCpotrsBatched}
  cusolverDnCreate: {hip: hipsolverDnCreate}
  cusolverDnCreateGesvdjInfo: {hip: hipsolverDnCreateGesvdjInfo}
  cusolverDnCreateParams: {hip: {name: hipsolverDnCreateParams, since: "6.2"}}
  cusolverDnCreateSyevjInfo: {hip: hipsolverDnCreateSyevjInfo}
  cusolverDnCsytrf: {hip: hipsolverDnCsytrf}
  cusolverDnCsytrf_bufferSize: {hip: hipsolverDnCsytrf_bufferSize}
  cusolverDnCungbr: {hip: hipsolverDnCungbr}
  cusolverDnCungbr_bufferSize: {hip: hipsolverDnCungbr_bufferSize}
  cusolverDnCungqr: {hip: hipsolverDnCungqr}
  cusolverDnCungqr_bufferSize: {hip: hipsolverDnCungqr_bufferSize}
  cusolverDnCungtr: {hip: hipsolverDnCungtr}
  cusolverDnCungtr_bufferSize: {hip: hipsolverDnCungtr_bufferSize}
  cusolverDnCunmqr: {hip: hipsolverDnCunmqr}
  cusolverDnCunmqr_bufferSize: {hip: hipsolverDnCunmqr_bufferSize}
  cusolverDnCunmtr: {hip: hipsolverDnCunmtr}
  cusolverDnCunmtr_bufferSize: {hip: hipsolverDnCunmtr_bufferSize}
  cusolverDnDDgels: {hip: {name: hipsolverDnDDgels, <<: *direct}}
  cusolverDnDDgels_bufferSize: {hip: hipsolverDnDDgels_bufferSize}
  cusolverDnDDgesv: {hip: {name: hipsolverDnDDgesv, <<: *direct}}
  cusolverDnDDgesv_bufferSize: {hip: hipsolverDnDDgesv_bufferSize}
  cusolverDnDestroy: {hip: hipsolverDnDestroy}
  cusolverDnDestroyGesvdjInfo: {hip: hipsolverDnDestroyGesvdjInfo}
  cusolverDnDestroyParams: {hip: {name: hipsolverDnDestroyParams, since: "6.2"}}
  cusolverDnDestroySyevjInfo: {hip: hipsolverDnDestroySyevjInfo}
  cusolverDnDgebrd: {hip: hipsolverDnDgebrd}
  cusolverDnDgebrd_bufferSize: {hip: hipsolverDnDgebrd_bufferSize}
  cusolverDnDgeqrf: {hip: hipsolverDnDgeqrf}
  cusolverDnDgeqrf_bufferSize: {hip: hipsolverDnDgeqrf_bufferSize}
  cusolverDnDgesvd: {hip: hipsolverDnDgesvd}
  cusolverDnDgesvd_bufferSize: {hip: hipsolverDnDgesvd_bufferSize}
  cusolverDnDgesvdaStridedBatched: {hip: {name: hipsolverDnDgesvdaStridedBatched, <<: *residual}}
  cusolverDnDgesvdaStridedBatched_bufferSize: {hip: hipsolverDnDgesvdaStridedBatched_bufferSize}
  cusolverDnDgesvdj: {hip: hipsolverDnDgesvdj}
  cusolverDnDgesvdjBatched: {hip: hipsolverDnDgesvdjBatched}
  cusolverDnDgesvdjBatched_bufferSize: {hip: hipsolverDnDgesvdjBatched_bufferSize}
  cusolverDnDgesvdj_bufferSize: {hip: hipsolverDnDgesvdj_bufferSize}
  cusolverDnDgetrf: {hip: hipsolverDnDgetrf}
  cusolverDnDgetrf_bufferSize: {hip: hipsolverDnDgetrf_bufferSize}
  cusolverDnDgetrs: {hip: hipsolverDnDgetrs}
  cusolverDnDorgbr: {hip: hipsolverDnDorgbr}
  cusolverDnDorgbr_bufferSize: {hip: hipsolverDnDorgbr_bufferSize}
  cusolverDnDorgqr: {hip: hipsolverDnDorgqr}
  cusolverDnDorgqr_bufferSize: {hip: hipsolverDnDorgqr_bufferSize}
  cusolverDnDorgtr: {hip: hipsolverDnDorgtr}
  cusolverDnDorgtr_bufferSize: {hip: hipsolverDnDorgtr_bufferSize}
  cusolverDnDormqr: {hip: hipsolverDnDormqr}
  cusolverDnDormqr_bufferSize: {hip: hipsolverDnDormqr_bufferSize}
  cusolverDnDormtr: {hip: hipsolverDnDormtr}
  cusolverDnDormtr_bufferSize: {hip: hipsolverDnDormtr_bufferSize}
  cusolverDnDpotrf: {hip: hipsolverDnDpotrf}
  cusolverDnDpotrfBatched: {hip: hipsolverDnDpotrfBatched}
  cusolverDnDpotrf_bufferSize: {hip: hipsolverDnDpotrf_bufferSize}
  cusolverDnDpotri: {hip: hipsolverDnDpotri}
  cusolverDnDpotri_bufferSize: {hip: hipsolverDnDpotri_bufferSize}
  cusolverDnDpotrs: {hip: hipsolverDnDpotrs}
  cusolverDnDpotrsBatched: {hip: hipsolverDnDpotrsBatched}
  cusolverDnDsyevd: {hip: hipsolverDnDsyevd}
  cusolverDnDsyevd_bufferSize: {hip: hipsolverDnDsyevd_bufferSize}
  cusolverDnDsyevdx: {hip: hipsolverDnDsyevdx}
  cusolverDnDsyevdx_bufferSize: {hip: hipsolverDnDsyevdx_bufferSize}
  cusolverDnDsyevj: {hip: hipsolverDnDsyevj}
  cusolverDnDsyevjBatched: {hip: hipsolverDnDsyevjBatched}
  cusolverDnDsyevjBatched_bufferSize: {hip: hipsolverDnDsyevjBatched_bufferSize}
  cusolverDnDsyevj_bufferSize: {hip: hipsolverDnDsyevj_bufferSize}
  cusolverDnDsygvd: {hip: hipsolverDnDsygvd}
  cusolverDnDsygvd_bufferSize: {hip: hipsolverDnDsygvd_bufferSize}
  cusolverDnDsygvdx: {hip: hipsolverDnDsygvdx}
  cusolverDnDsygvdx_bufferSize: {hip: hipsolverDnDsygvdx_bufferSize}
  cusolverDnDsygvj: {hip: hipsolverDnDsygvj}
  cusolverDnDsygvj_bufferSize: {hip: hipsolverDnDsygvj_bufferSize}
  cusolverDnDsytrd: {hip: hipsolverDnDsytrd}
  cusolverDnDsytrd_bufferSize: {hip: hipsolverDnDsytrd_bufferSize}
  cusolverDnDsytrf: {hip: hipsolverDnDsytrf}
  cusolverDnDsytrf_bufferSize: {hip: hipsolverDnDsytrf_bufferSize}
  cusolverDnGetStream: {hip: hipsolverDnGetStream}
  cusolverDnSSgels: {hip: {name: hipsolverDnSSgels, <<: *direct}}
  cusolverDnSSgels_bufferSize: {hip: hipsolverDnSSgels_bufferSize}
  cusolverDnSSgesv: {hip: {name: hipsolverDnSSgesv, <<: *direct}}
  cusolverDnSSgesv_bufferSize: {hip: hipsolverDnSSgesv_bufferSize}
  cusolverDnSetAdvOptions: {hip: {name: hipsolverDnSetAdvOptions, since: "6.2"}}
  cusolverDnSetStream: {hip: hipsolverDnSetStream}
  cusolverDnSgebrd: {hip: hipsolverDnSgebrd}
  cusolverDnSgebrd_bufferSize: {hip: hipsolverDnSgebrd_bufferSize}
  cusolverDnSgeqrf: {hip: hipsolverDnSgeqrf}
  cusolverDnSgeqrf_bufferSize: {hip: hipsolverDnSgeqrf_bufferSize}
  cusolverDnSgesvd: {hip: hipsolverDnSgesvd}
  cusolverDnSgesvd_bufferSize: {hip: hipsolverDnSgesvd_bufferSize}
  cusolverDnSgesvdaStridedBatched: {hip: {name: hipsolverDnSgesvdaStridedBatched, <<: *residual}}
  cusolverDnSgesvdaStridedBatched_bufferSize: {hip: hipsolverDnSgesvdaStridedBatched_bufferSize}
  cusolverDnSgesvdj: {hip: hipsolverDnSgesvdj}
  cusolverDnSgesvdjBatched: {hip: hipsolverDnSgesvdjBatched}
  cusolverDnSgesvdjBatched_bufferSize: {hip: hipsolverDnSgesvdjBatched_bufferSize}
  cusolverDnSgesvdj_bufferSize: {hip: hipsolverDnSgesvdj_bufferSize}
  cusolverDnSgetrf: {hip: hipsolverDnSgetrf}
  cusolverDnSgetrf_bufferSize: {hip: hipsolverDnSgetrf_bufferSize}
  cusolverDnSgetrs: {hip: hipsolverDnSgetrs}
  cusolverDnSorgbr: {hip: hipsolverDnSorgbr}
  cusolverDnSorgbr_bufferSize: {hip: hipsolverDnSorgbr_bufferSize}
  cusolverDnSorgqr: {hip: hipsolverDnSorgqr}
  cusolverDnSorgqr_bufferSize: {hip: hipsolverDnSorgqr_bufferSize}
  cusolverDnSorgtr: {hip: hipsolverDnSorgtr}
  cusolverDnSorgtr_bufferSize: {hip: hipsolverDnSorgtr_bufferSize}
  cusolverDnSormqr: {hip: hipsolverDnSormqr}
  cusolverDnSormqr_bufferSize: {hip: hipsolverDnSormqr_bufferSize}
  cusolverDnSormtr: {hip: hipsolverDnSormtr}
  cusolverDnSormtr_bufferSize: {hip: hipsolverDnSormtr_bufferSize}
  cusolverDnSpotrf: {hip: hipsolverDnSpotrf}
  cusolverDnSpotrfBatched: {hip: hipsolverDnSpotrfBatched}
  cusolverDnSpotrf_bufferSize: {hip: hipsolverDnSpotrf_bufferSize}
  cusolverDnSpotri: {hip: hipsolverDnSpotri}
  cusolverDnSpotri_bufferSize: {hip: hipsolverDnSpotri_bufferSize}
  cusolverDnSpotrs: {hip: hipsolverDnSpotrs}
  cusolverDnSpotrsBatched: {hip: hipsolverDnSpotrsBatched}
  cusolverDnSsyevd: {hip: hipsolverDnSsyevd}
  cusolverDnSsyevd_bufferSize: {hip: hipsolverDnSsyevd_bufferSize}
  cusolverDnSsyevdx: {hip: hipsolverDnSsyevdx}
  cusolverDnSsyevdx_bufferSize: {hip: hipsolverDnSsyevdx_bufferSize}
  cusolverDnSsyevj: {hip: hipsolverDnSsyevj}
  cusolverDnSsyevjBatched: {hip: hipsolverDnSsyevjBatched}
  cusolverDnSsyevjBatched_bufferSize: {hip: hipsolverDnSsyevjBatched_bufferSize}
  cusolverDnSsyevj_bufferSize: {hip: hipsolverDnSsyevj_bufferSize}
  cusolverDnSsygvd: {hip: hipsolverDnSsygvd}
  cusolverDnSsygvd_bufferSize: {hip: hipsolverDnSsygvd_bufferSize}
  cusolverDnSsygvdx: {hip: hipsolverDnSsygvdx}
  cusolverDnSsygvdx_bufferSize: {hip: hipsolverDnSsygvdx_bufferSize}
  cusolverDnSsygvj: {hip: hipsolverDnSsygvj}
  cusolverDnSsygvj_bufferSize: {hip: hipsolverDnSsygvj_bufferSize}
  cusolverDnSsytrd: {hip: hipsolverDnSsytrd}
  cusolverDnSsytrd_bufferSize: {hip: hipsolverDnSsytrd_bufferSize}
  cusolverDnSsytrf: {hip: hipsolverDnSsytrf}
  cusolverDnSsytrf_bufferSize: {hip: hipsolverDnSsytrf_bufferSize}
  cusolverDnXgeqrf: {hip: {name: hipsolverDnXgeqrf, since: "6.3"}}
  cusolverDnXgeqrf_bufferSize: {hip: {name: hipsolverDnXgeqrf_bufferSize, since: "6.3"}}
  cusolverDnXgesvdjGetResidual: {hip: hipsolverDnXgesvdjGetResidual}
  cusolverDnXgesvdjGetSweeps: {hip: hipsolverDnXgesvdjGetSweeps}
  cusolverDnXgesvdjSetMaxSweeps: {hip: hipsolverDnXgesvdjSetMaxSweeps}
  cusolverDnXgesvdjSetSortEig: {hip: hipsolverDnXgesvdjSetSortEig}
  cusolverDnXgesvdjSetTolerance: {hip: hipsolverDnXgesvdjSetTolerance}
  cusolverDnXgetrf: {hip: {name: hipsolverDnXgetrf, since: "6.2"}}
  cusolverDnXgetrf_bufferSize: {hip: {name: hipsolverDnXgetrf_bufferSize, since: "6.2"}}
  cusolverDnXgetrs: {hip: {name: hipsolverDnXgetrs, since: "6.2"}}
  cusolverDnXpotrf: {hip: {name: hipsolverDnXpotrf, since: "6.3"}}
  cusolverDnXpotrf_bufferSize: {hip: {name: hipsolverDnXpotrf_bufferSize, since: "6.3"}}
  cusolverDnXpotrs: {hip: {name: hipsolverDnXpotrs, since: "6.3"}}
  cusolverDnXsyevjGetResidual: {hip: hipsolverDnXsyevjGetResidual}
  cusolverDnXsyevjGetSweeps: {hip: hipsolverDnXsyevjGetSweeps}
  cusolverDnXsyevjSetMaxSweeps: {hip: hipsolverDnXsyevjSetMaxSweeps}
  cusolverDnXsyevjSetSortEig: {hip: hipsolverDnXsyevjSetSortEig}
  cusolverDnXsyevjSetTolerance: {hip: hipsolverDnXsyevjSetTolerance}
  cusolverDnZZgels: {hip: {name: hipsolverDnZZgels, <<: *direct}}
  cusolverDnZZgels_bufferSize: {hip: hipsolverDnZZgels_bufferSize}
  cusolverDnZZgesv: {hip: {name: hipsolverDnZZgesv, <<: *direct}}
  cusolverDnZZgesv_bufferSize: {hip: hipsolverDnZZgesv_bufferSize}
  cusolverDnZgebrd: {hip: hipsolverDnZgebrd}
  cusolverDnZgebrd_bufferSize: {hip: hipsolverDnZgebrd_bufferSize}
  cusolverDnZgeqrf: {hip: hipsolverDnZgeqrf}
  cusolverDnZgeqrf_bufferSize: {hip: hipsolverDnZgeqrf_bufferSize}
  cusolverDnZgesvd: {hip: hipsolverDnZgesvd}
  cusolverDnZgesvd_bufferSize: {hip: hipsolverDnZgesvd_bufferSize}
  cusolverDnZgesvdaStridedBatched: {hip: {name: hipsolverDnZgesvdaStridedBatched, <<: *residual}}
  cusolverDnZgesvdaStridedBatched_bufferSize: {hip: hipsolverDnZgesvdaStridedBatched_bufferSize}
  cusolverDnZgesvdj: {hip: hipsolverDnZgesvdj}
  cusolverDnZgesvdjBatched: {hip: hipsolverDnZgesvdjBatched}
  cusolverDnZgesvdjBatched_bufferSize: {hip: hipsolverDnZgesvdjBatched_bufferSize}
  cusolverDnZgesvdj_bufferSize: {hip: hipsolverDnZgesvdj_bufferSize}
  cusolverDnZgetrf: {hip: hipsolverDnZgetrf}
  cusolverDnZgetrf_bufferSize: {hip: hipsolverDnZgetrf_bufferSize}
  cusolverDnZgetrs: {hip: hipsolverDnZgetrs}
  cusolverDnZheevd: {hip: hipsolverDnZheevd}
  cusolverDnZheevd_bufferSize: {hip: hipsolverDnZheevd_bufferSize}
  cusolverDnZheevdx: {hip: hipsolverDnZheevdx}
  cusolverDnZheevdx_bufferSize: {hip: hipsolverDnZheevdx_bufferSize}
  cusolverDnZheevj: {hip: hipsolverDnZheevj}
  cusolverDnZheevjBatched: {hip: hipsolverDnZheevjBatched}
  cusolverDnZheevjBatched_bufferSize: {hip: hipsolverDnZheevjBatched_bufferSize}
  cusolverDnZheevj_bufferSize: {hip: hipsolverDnZheevj_bufferSize}
  cusolverDnZhegvd: {hip: hipsolverDnZhegvd}
  cusolverDnZhegvd_bufferSize: {hip: hipsolverDnZhegvd_bufferSize}
  cusolverDnZhegvdx: {hip: hipsolverDnZhegvdx}
  cusolverDnZhegvdx_bufferSize: {hip: hipsolverDnZhegvdx_bufferSize}
  cusolverDnZhegvj: {hip: hipsolverDnZhegvj}
  cusolverDnZhegvj_bufferSize: {hip: hipsolverDnZhegvj_bufferSize}
  cusolverDnZhetrd: {hip: hipsolverDnZhetrd}
  cusolverDnZhetrd_bufferSize: {hip: hipsolverDnZhetrd_bufferSize}
  cusolverDnZpotrf: {hip: hipsolverDnZpotrf}
  cusolverDnZpotrfBatched: {hip: hipsolverDnZpotrfBatched}
  cusolverDnZpotrf_bufferSize: {hip: hipsolverDnZpotrf_bufferSize}
  cusolverDnZpotri: {hip: hipsolverDnZpotri}
  cusolverDnZpotri_bufferSize: {hip: hipsolverDnZpotri_bufferSize}
  cusolverDnZpotrs: {hip: hipsolverDnZpotrs}
  cusolverDnZpotrsBatched: {hip: hipsolverDnZpotrsBatched}
  cusolverDnZsytrf: {hip: hipsolverDnZsytrf}
  cusolverDnZsytrf_bufferSize: {hip: hipsolverDnZsytrf_bufferSize}
  cusolverDnZungbr: {hip: hipsolverDnZungbr}
  cusolverDnZungbr_bufferSize: {hip: hipsolverDnZungbr_bufferSize}
  cusolverDnZungqr: {hip: hipsolverDnZungqr}
  cusolverDnZungqr_bufferSize: {hip: hipsolverDnZungqr_bufferSize}
  cusolverDnZungtr: {hip: hipsolverDnZungtr}
  cusolverDnZungtr_bufferSize: {hip: hipsolverDnZungtr_bufferSize}
  cusolverDnZunmqr: {hip: hipsolverDnZunmqr}
  cusolverDnZunmqr_bufferSize: {hip: hipsolverDnZunmqr_bufferSize}
  cusolverDnZunmtr: {hip: hipsolverDnZunmtr}
  cusolverDnZunmtr_bufferSize: {hip: hipsolverDnZunmtr_bufferSize}
  cusolverSpCcsrlsvqr: {hip: {name: hipsolverSpCcsrlsvqr, since: "7.0"}}
  cusolverSpCreate: {hip: {name: hipsolverSpCreate, since: "6.1"}}
  cusolverSpDcsrlsvchol: {hip: {name: hipsolverSpDcsrlsvchol, since: "6.1"}}
  cusolverSpDcsrlsvcholHost: {hip: {name: hipsolverSpDcsrlsvcholHost, since: "6.1"}}
  cusolverSpDcsrlsvqr: {hip: {name: hipsolverSpDcsrlsvqr, since: "6.4"}}
  cusolverSpDestroy: {hip: {name: hipsolverSpDestroy, since: "6.1"}}
  cusolverSpScsrlsvchol: {hip: {name: hipsolverSpScsrlsvchol, since: "6.1"}}
  cusolverSpScsrlsvcholHost: {hip: {name: hipsolverSpScsrlsvcholHost, since: "6.1"}}
  cusolverSpScsrlsvqr: {hip: {name: hipsolverSpScsrlsvqr, since: "6.4"}}
  cusolverSpSetStream: {hip: {name: hipsolverSpSetStream, since: "6.1"}}
  cusolverSpZcsrlsvqr: {hip: {name: hipsolverSpZcsrlsvqr, since: "7.0"}}
