# hipSPARSE also has the functions that CUDA 12 removed.
schema: 1
family: cuSPARSE

headers:
  cusparse.h: {hip: &header {name: hipsparse/hipsparse.h, link: hipsparse}, portable: sparse/cusparse.cuh}
  cusparse_v2.h: {hip: *header, portable: sparse/cusparse.cuh}

macros:
  CUSPARSE_H_: {hip: {defined: HIPSPARSE_EXPORT, name: HIPSPARSE_EXPORT, always: true}}
  CUSPARSEAPI: {hip: {defined: HIPSPARSE_EXPORT, name: HIPSPARSE_EXPORT, always: true}}
  CUSPARSE_VERSION: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUSPARSE_VER_MAJOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUSPARSE_VER_MINOR: {hip: {defined: HIP_VERSION, name: "$value"}}
  CUSPARSE_VER_PATCH: {hip: {defined: HIP_VERSION, name: "$value"}}

types:
  bsric02Info_t: {hip: bsric02Info_t}
  bsrilu02Info_t: {hip: bsrilu02Info_t}
  bsrsm2Info_t: {hip: bsrsm2Info_t}
  bsrsv2Info_t: {hip: bsrsv2Info_t}
  csric02Info_t: {hip: csric02Info_t}
  csrilu02Info_t: {hip: csrilu02Info_t}
  csru2csrInfo_t: {hip: csru2csrInfo_t}
  cusparseAction_t: {hip: hipsparseAction_t}
  cusparseColorInfo_t: {hip: hipsparseColorInfo_t}
  cusparseConstDnMatDescr_t: {hip: {name: hipsparseConstDnMatDescr_t, since: "6.0"}}
  cusparseConstDnVecDescr_t: {hip: {name: hipsparseConstDnVecDescr_t, since: "6.0"}}
  cusparseConstSpMatDescr_t: {hip: {name: hipsparseConstSpMatDescr_t, since: "6.0"}}
  cusparseConstSpVecDescr_t: {hip: {name: hipsparseConstSpVecDescr_t, since: "6.0"}}
  cusparseCsr2CscAlg_t: {hip: {name: hipsparseCsr2CscAlg_t, since: "5.4", values: renumbered}}
  cusparseDenseToSparseAlg_t: {hip: hipsparseDenseToSparseAlg_t}
  cusparseDiagType_t: {hip: hipsparseDiagType_t}
  cusparseDirection_t: {hip: hipsparseDirection_t}
  cusparseDnMatDescr_t: {hip: hipsparseDnMatDescr_t}
  cusparseDnVecDescr_t: {hip: hipsparseDnVecDescr_t}
  cusparseFillMode_t: {hip: hipsparseFillMode_t}
  cusparseFormat_t: {hip: hipsparseFormat_t}
  cusparseHandle_t: {hip: hipsparseHandle_t}
  cusparseIndexBase_t: {hip: hipsparseIndexBase_t}
  cusparseIndexType_t: {hip: hipsparseIndexType_t}
  cusparseMatDescr_t: {hip: hipsparseMatDescr_t}
  cusparseMatrixType_t: {hip: hipsparseMatrixType_t}
  cusparseOperation_t: {hip: hipsparseOperation_t}
  cusparseOrder_t: {hip: {name: hipsparseOrder_t, values: renumbered}}
  cusparsePointerMode_t: {hip: hipsparsePointerMode_t}
  cusparseSDDMMAlg_t: {hip: hipsparseSDDMMAlg_t}
  cusparseSolvePolicy_t: {hip: hipsparseSolvePolicy_t}
  cusparseSpGEMMAlg_t: {hip: hipsparseSpGEMMAlg_t}
  cusparseSpGEMMDescr_t: {hip: hipsparseSpGEMMDescr_t}
  cusparseSpMMAlg_t: {hip: {name: hipsparseSpMMAlg_t, values: renumbered}}
  cusparseSpMVAlg_t: {hip: {name: hipsparseSpMVAlg_t, values: renumbered}}
  cusparseSpMatAttribute_t: {hip: hipsparseSpMatAttribute_t}
  cusparseSpMatDescr_t: {hip: hipsparseSpMatDescr_t}
  cusparseSpSMAlg_t: {hip: hipsparseSpSMAlg_t}
  cusparseSpSMDescr_t: {hip: hipsparseSpSMDescr_t}
  cusparseSpSVAlg_t: {hip: hipsparseSpSVAlg_t}
  cusparseSpSVDescr_t: {hip: hipsparseSpSVDescr_t}
  cusparseSpVecDescr_t: {hip: hipsparseSpVecDescr_t}
  cusparseSparseToDenseAlg_t: {hip: hipsparseSparseToDenseAlg_t}
  cusparseStatus_t: {hip: hipsparseStatus_t}
  pruneInfo_t: {hip: pruneInfo_t}
  csrgemm2Info_t: {hip: csrgemm2Info_t}
  csrsm2Info_t: {hip: csrsm2Info_t}
  csrsv2Info_t: {hip: csrsv2Info_t}

constants:
  CUSPARSE_STATUS_SUCCESS: {hip: HIPSPARSE_STATUS_SUCCESS}
  CUSPARSE_STATUS_NOT_INITIALIZED: {hip: HIPSPARSE_STATUS_NOT_INITIALIZED}
  CUSPARSE_STATUS_ALLOC_FAILED: {hip: HIPSPARSE_STATUS_ALLOC_FAILED}
  CUSPARSE_STATUS_INVALID_VALUE: {hip: HIPSPARSE_STATUS_INVALID_VALUE}
  CUSPARSE_STATUS_ARCH_MISMATCH: {hip: HIPSPARSE_STATUS_ARCH_MISMATCH}
  CUSPARSE_STATUS_MAPPING_ERROR: {hip: HIPSPARSE_STATUS_MAPPING_ERROR}
  CUSPARSE_STATUS_EXECUTION_FAILED: {hip: HIPSPARSE_STATUS_EXECUTION_FAILED}
  CUSPARSE_STATUS_INTERNAL_ERROR: {hip: HIPSPARSE_STATUS_INTERNAL_ERROR}
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: {hip: HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED}
  CUSPARSE_STATUS_ZERO_PIVOT: {hip: HIPSPARSE_STATUS_ZERO_PIVOT}
  CUSPARSE_STATUS_NOT_SUPPORTED: {hip: HIPSPARSE_STATUS_NOT_SUPPORTED}
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: {hip: HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES}
  CUSPARSE_POINTER_MODE_HOST: {hip: HIPSPARSE_POINTER_MODE_HOST}
  CUSPARSE_POINTER_MODE_DEVICE: {hip: HIPSPARSE_POINTER_MODE_DEVICE}
  CUSPARSE_ACTION_SYMBOLIC: {hip: HIPSPARSE_ACTION_SYMBOLIC}
  CUSPARSE_ACTION_NUMERIC: {hip: HIPSPARSE_ACTION_NUMERIC}
  CUSPARSE_MATRIX_TYPE_GENERAL: {hip: HIPSPARSE_MATRIX_TYPE_GENERAL}
  CUSPARSE_MATRIX_TYPE_SYMMETRIC: {hip: HIPSPARSE_MATRIX_TYPE_SYMMETRIC}
  CUSPARSE_MATRIX_TYPE_HERMITIAN: {hip: HIPSPARSE_MATRIX_TYPE_HERMITIAN}
  CUSPARSE_MATRIX_TYPE_TRIANGULAR: {hip: HIPSPARSE_MATRIX_TYPE_TRIANGULAR}
  CUSPARSE_FILL_MODE_LOWER: {hip: HIPSPARSE_FILL_MODE_LOWER}
  CUSPARSE_FILL_MODE_UPPER: {hip: HIPSPARSE_FILL_MODE_UPPER}
  CUSPARSE_DIAG_TYPE_NON_UNIT: {hip: HIPSPARSE_DIAG_TYPE_NON_UNIT}
  CUSPARSE_DIAG_TYPE_UNIT: {hip: HIPSPARSE_DIAG_TYPE_UNIT}
  CUSPARSE_INDEX_BASE_ZERO: {hip: HIPSPARSE_INDEX_BASE_ZERO}
  CUSPARSE_INDEX_BASE_ONE: {hip: HIPSPARSE_INDEX_BASE_ONE}
  CUSPARSE_OPERATION_NON_TRANSPOSE: {hip: HIPSPARSE_OPERATION_NON_TRANSPOSE}
  CUSPARSE_OPERATION_TRANSPOSE: {hip: HIPSPARSE_OPERATION_TRANSPOSE}
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: {hip: HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE}
  CUSPARSE_DIRECTION_ROW: {hip: HIPSPARSE_DIRECTION_ROW}
  CUSPARSE_DIRECTION_COLUMN: {hip: HIPSPARSE_DIRECTION_COLUMN}
  CUSPARSE_SOLVE_POLICY_NO_LEVEL: {hip: HIPSPARSE_SOLVE_POLICY_NO_LEVEL}
  CUSPARSE_SOLVE_POLICY_USE_LEVEL: {hip: HIPSPARSE_SOLVE_POLICY_USE_LEVEL}
  CUSPARSE_CSR2CSC_ALG_DEFAULT: {hip: {name: HIPSPARSE_CSR2CSC_ALG_DEFAULT, since: "5.6"}}
  CUSPARSE_CSR2CSC_ALG1: {hip: {name: HIPSPARSE_CSR2CSC_ALG1, since: "5.4"}}
  CUSPARSE_FORMAT_CSR: {hip: HIPSPARSE_FORMAT_CSR}
  CUSPARSE_FORMAT_CSC: {hip: HIPSPARSE_FORMAT_CSC}
  CUSPARSE_FORMAT_COO: {hip: HIPSPARSE_FORMAT_COO}
  CUSPARSE_FORMAT_BLOCKED_ELL: {hip: HIPSPARSE_FORMAT_BLOCKED_ELL}
  CUSPARSE_ORDER_COL: {hip: {name: decuda::column_major, include: decuda/sparse.h}}
  CUSPARSE_ORDER_ROW: {hip: HIPSPARSE_ORDER_ROW}
  CUSPARSE_INDEX_16U: {hip: HIPSPARSE_INDEX_16U}
  CUSPARSE_INDEX_32I: {hip: HIPSPARSE_INDEX_32I}
  CUSPARSE_INDEX_64I: {hip: HIPSPARSE_INDEX_64I}
  CUSPARSE_SPMAT_FILL_MODE: {hip: HIPSPARSE_SPMAT_FILL_MODE}
  CUSPARSE_SPMAT_DIAG_TYPE: {hip: HIPSPARSE_SPMAT_DIAG_TYPE}
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT: {hip: HIPSPARSE_SPARSETODENSE_ALG_DEFAULT}
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: {hip: HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT}
  CUSPARSE_SPMV_ALG_DEFAULT: {hip: HIPSPARSE_SPMV_ALG_DEFAULT}
  CUSPARSE_SPMV_CSR_ALG1: {hip: HIPSPARSE_SPMV_CSR_ALG1}
  CUSPARSE_SPMV_CSR_ALG2: {hip: HIPSPARSE_SPMV_CSR_ALG2}
  CUSPARSE_SPMV_COO_ALG1: {hip: HIPSPARSE_SPMV_COO_ALG1}
  CUSPARSE_SPMV_COO_ALG2: {hip: HIPSPARSE_SPMV_COO_ALG2}
  CUSPARSE_SPSV_ALG_DEFAULT: {hip: HIPSPARSE_SPSV_ALG_DEFAULT}
  CUSPARSE_SPSM_ALG_DEFAULT: {hip: HIPSPARSE_SPSM_ALG_DEFAULT}
  CUSPARSE_SPMM_ALG_DEFAULT: {hip: HIPSPARSE_SPMM_ALG_DEFAULT}
  CUSPARSE_SPMM_COO_ALG1: {hip: HIPSPARSE_SPMM_COO_ALG1}
  CUSPARSE_SPMM_COO_ALG2: {hip: HIPSPARSE_SPMM_COO_ALG2}
  CUSPARSE_SPMM_COO_ALG3: {hip: HIPSPARSE_SPMM_COO_ALG3}
  CUSPARSE_SPMM_COO_ALG4: {hip: HIPSPARSE_SPMM_COO_ALG4}
  CUSPARSE_SPMM_CSR_ALG1: {hip: HIPSPARSE_SPMM_CSR_ALG1}
  CUSPARSE_SPMM_CSR_ALG2: {hip: HIPSPARSE_SPMM_CSR_ALG2}
  CUSPARSE_SPMM_CSR_ALG3: {hip: HIPSPARSE_SPMM_CSR_ALG3}
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1: {hip: HIPSPARSE_SPMM_BLOCKED_ELL_ALG1}
  CUSPARSE_SPGEMM_DEFAULT: {hip: HIPSPARSE_SPGEMM_DEFAULT}
  CUSPARSE_SPGEMM_ALG1: {hip: {name: HIPSPARSE_SPGEMM_ALG1, since: "5.6"}}
  CUSPARSE_SPGEMM_ALG2: {hip: {name: HIPSPARSE_SPGEMM_ALG2, since: "5.6"}}
  CUSPARSE_SPGEMM_ALG3: {hip: {name: HIPSPARSE_SPGEMM_ALG3, since: "5.6"}}
  CUSPARSE_SDDMM_ALG_DEFAULT: {hip: HIPSPARSE_SDDMM_ALG_DEFAULT}
  CUSPARSE_CSR2CSC_ALG2: {hip: {name: HIPSPARSE_CSR2CSC_ALG2, since: "5.4"}}
  CUSPARSE_FORMAT_COO_AOS: {hip: HIPSPARSE_FORMAT_COO_AOS}
  CUSPARSE_MV_ALG_DEFAULT: {hip: HIPSPARSE_MV_ALG_DEFAULT}
  CUSPARSE_COOMV_ALG: {hip: HIPSPARSE_COOMV_ALG}
  CUSPARSE_CSRMV_ALG1: {hip: HIPSPARSE_CSRMV_ALG1}
  CUSPARSE_CSRMV_ALG2: {hip: HIPSPARSE_CSRMV_ALG2}
  CUSPARSE_MM_ALG_DEFAULT: {hip: HIPSPARSE_MM_ALG_DEFAULT}
  CUSPARSE_COOMM_ALG1: {hip: HIPSPARSE_COOMM_ALG1}
  CUSPARSE_COOMM_ALG2: {hip: HIPSPARSE_COOMM_ALG2}
  CUSPARSE_COOMM_ALG3: {hip: HIPSPARSE_COOMM_ALG3}
  CUSPARSE_CSRMM_ALG1: {hip: HIPSPARSE_CSRMM_ALG1}

functions:
  cusparseAxpby: {hip: hipsparseAxpby}
  cusparseBlockedEllGet: {hip: hipsparseBlockedEllGet}
  cusparseCaxpyi: {hip: hipsparseCaxpyi}
  cusparseCbsr2csr: {hip: hipsparseCbsr2csr}
  cusparseCbsric02: {hip: hipsparseCbsric02}
  cusparseCbsric02_analysis: {hip: hipsparseCbsric02_analysis}
  cusparseCbsric02_bufferSize: {hip: hipsparseCbsric02_bufferSize}
  cusparseCbsrilu02: {hip: hipsparseCbsrilu02}
  cusparseCbsrilu02_analysis: {hip: hipsparseCbsrilu02_analysis}
  cusparseCbsrilu02_bufferSize: {hip: hipsparseCbsrilu02_bufferSize}
  cusparseCbsrilu02_numericBoost: {hip: hipsparseCbsrilu02_numericBoost}
  cusparseCbsrmm: {hip: hipsparseCbsrmm}
  cusparseCbsrmv: {hip: hipsparseCbsrmv}
  cusparseCbsrsm2_analysis: {hip: hipsparseCbsrsm2_analysis}
  cusparseCbsrsm2_bufferSize: {hip: hipsparseCbsrsm2_bufferSize}
  cusparseCbsrsm2_solve: {hip: hipsparseCbsrsm2_solve}
  cusparseCbsrsv2_analysis: {hip: hipsparseCbsrsv2_analysis}
  cusparseCbsrsv2_bufferSize: {hip: hipsparseCbsrsv2_bufferSize}
  cusparseCbsrsv2_bufferSizeExt: {hip: hipsparseCbsrsv2_bufferSizeExt}
  cusparseCbsrsv2_solve: {hip: hipsparseCbsrsv2_solve}
  cusparseCbsrxmv: {hip: hipsparseCbsrxmv}
  cusparseCcsc2dense: {hip: hipsparseCcsc2dense}
  cusparseCcsr2bsr: {hip: hipsparseCcsr2bsr}
  cusparseCcsr2csr_compress: {hip: hipsparseCcsr2csr_compress}
  cusparseCcsr2csru: {hip: hipsparseCcsr2csru}
  cusparseCcsr2dense: {hip: hipsparseCcsr2dense}
  cusparseCcsr2gebsr: {hip: hipsparseCcsr2gebsr}
  cusparseCcsrcolor: {hip: hipsparseCcsrcolor}
  cusparseCcsrgeam2: {hip: hipsparseCcsrgeam2}
  cusparseCcsrgeam2_bufferSizeExt: {hip: hipsparseCcsrgeam2_bufferSizeExt}
  cusparseCcsrgemm2: {hip: hipsparseCcsrgemm2}
  cusparseCcsrgemm2_bufferSizeExt: {hip: hipsparseCcsrgemm2_bufferSizeExt}
  cusparseCcsric02: {hip: hipsparseCcsric02}
  cusparseCcsric02_analysis: {hip: hipsparseCcsric02_analysis}
  cusparseCcsric02_bufferSize: {hip: hipsparseCcsric02_bufferSize}
  cusparseCcsric02_bufferSizeExt: {hip: hipsparseCcsric02_bufferSizeExt}
  cusparseCcsrilu02: {hip: hipsparseCcsrilu02}
  cusparseCcsrilu02_analysis: {hip: hipsparseCcsrilu02_analysis}
  cusparseCcsrilu02_bufferSize: {hip: hipsparseCcsrilu02_bufferSize}
  cusparseCcsrilu02_bufferSizeExt: {hip: hipsparseCcsrilu02_bufferSizeExt}
  cusparseCcsrilu02_numericBoost: {hip: hipsparseCcsrilu02_numericBoost}
  cusparseCcsrsm2_analysis: {hip: hipsparseCcsrsm2_analysis}
  cusparseCcsrsm2_bufferSizeExt: {hip: hipsparseCcsrsm2_bufferSizeExt}
  cusparseCcsrsm2_solve: {hip: hipsparseCcsrsm2_solve}
  cusparseCcsrsv2_analysis: {hip: hipsparseCcsrsv2_analysis}
  cusparseCcsrsv2_bufferSize: {hip: hipsparseCcsrsv2_bufferSize}
  cusparseCcsrsv2_bufferSizeExt: {hip: hipsparseCcsrsv2_bufferSizeExt}
  cusparseCcsrsv2_solve: {hip: hipsparseCcsrsv2_solve}
  cusparseCcsru2csr: {hip: hipsparseCcsru2csr}
  cusparseCcsru2csr_bufferSizeExt: {hip: hipsparseCcsru2csr_bufferSizeExt}
  cusparseCdense2csc: {hip: hipsparseCdense2csc}
  cusparseCdense2csr: {hip: hipsparseCdense2csr}
  cusparseCgebsr2csr: {hip: hipsparseCgebsr2csr}
  cusparseCgebsr2gebsc: {hip: hipsparseCgebsr2gebsc}
  cusparseCgebsr2gebsr: {hip: hipsparseCgebsr2gebsr}
  cusparseCgebsr2gebsr_bufferSize: {hip: hipsparseCgebsr2gebsr_bufferSize}
  cusparseCgemmi: {hip: hipsparseCgemmi}
  cusparseCgemvi: {hip: hipsparseCgemvi}
  cusparseCgemvi_bufferSize: {hip: hipsparseCgemvi_bufferSize}
  cusparseCgpsvInterleavedBatch: {hip: hipsparseCgpsvInterleavedBatch}
  cusparseCgpsvInterleavedBatch_bufferSizeExt: {hip: hipsparseCgpsvInterleavedBatch_bufferSizeExt}
  cusparseCgthr: {hip: hipsparseCgthr}
  cusparseCgthrz: {hip: hipsparseCgthrz}
  cusparseCgtsv2: {hip: hipsparseCgtsv2}
  cusparseCgtsv2StridedBatch: {hip: hipsparseCgtsv2StridedBatch}
  cusparseCgtsv2StridedBatch_bufferSizeExt: {hip: hipsparseCgtsv2StridedBatch_bufferSizeExt}
  cusparseCgtsv2_bufferSizeExt: {hip: hipsparseCgtsv2_bufferSizeExt}
  cusparseCgtsv2_nopivot: {hip: hipsparseCgtsv2_nopivot}
  cusparseCgtsv2_nopivot_bufferSizeExt: {hip: hipsparseCgtsv2_nopivot_bufferSizeExt}
  cusparseCgtsvInterleavedBatch: {hip: hipsparseCgtsvInterleavedBatch}
  cusparseCgtsvInterleavedBatch_bufferSizeExt: {hip: hipsparseCgtsvInterleavedBatch_bufferSizeExt}
  cusparseCnnz: {hip: hipsparseCnnz}
  cusparseCnnz_compress: {hip: hipsparseCnnz_compress}
  cusparseConstBlockedEllGet: {hip: {name: hipsparseConstBlockedEllGet, since: "6.0"}}
  cusparseConstCooGet: {hip: {name: hipsparseConstCooGet, since: "6.0"}}
  cusparseConstCscGet: {hip: {name: hipsparseConstCscGet, since: "6.2"}}
  cusparseConstCsrGet: {hip: {name: hipsparseConstCsrGet, since: "6.0"}}
  cusparseConstDnMatGet: {hip: {name: hipsparseConstDnMatGet, since: "6.0"}}
  cusparseConstDnMatGetValues: {hip: {name: hipsparseConstDnMatGetValues, since: "6.0"}}
  cusparseConstDnVecGet: {hip: {name: hipsparseConstDnVecGet, since: "6.0"}}
  cusparseConstDnVecGetValues: {hip: {name: hipsparseConstDnVecGetValues, since: "6.0"}}
  cusparseConstSpMatGetValues: {hip: {name: hipsparseConstSpMatGetValues, since: "6.0"}}
  cusparseConstSpVecGet: {hip: {name: hipsparseConstSpVecGet, since: "6.0"}}
  cusparseConstSpVecGetValues: {hip: {name: hipsparseConstSpVecGetValues, since: "6.0"}}
  cusparseCooAoSGet: {hip: hipsparseCooAoSGet}
  cusparseCooGet: {hip: hipsparseCooGet}
  cusparseCooSetPointers: {hip: hipsparseCooSetPointers}
  cusparseCooSetStridedBatch: {hip: hipsparseCooSetStridedBatch}
  cusparseCopyMatDescr: {hip: hipsparseCopyMatDescr}
  cusparseCreate: {hip: hipsparseCreate}
  cusparseCreateBlockedEll:
    hip:
      name: hipsparseCreateBlockedEll
      cases:
        - {when: {arg9: _16}, name: hipsparseCreateBlockedEll, <<: &half {caveat: "hipSPARSE computes with few of the 16-bit types", hint: "Check that your release has this combination, or use float"}}
  cusparseCreateBsric02Info: {hip: hipsparseCreateBsric02Info}
  cusparseCreateBsrilu02Info: {hip: hipsparseCreateBsrilu02Info}
  cusparseCreateBsrsm2Info: {hip: hipsparseCreateBsrsm2Info}
  cusparseCreateBsrsv2Info: {hip: hipsparseCreateBsrsv2Info}
  cusparseCreateColorInfo: {hip: hipsparseCreateColorInfo}
  cusparseCreateConstBlockedEll:
    hip:
      name: hipsparseCreateConstBlockedEll
      since: "6.0"
      cases:
        - {when: {arg9: _16}, name: hipsparseCreateConstBlockedEll, since: "6.0", <<: *half}
  cusparseCreateConstCoo:
    hip:
      name: hipsparseCreateConstCoo
      since: "6.0"
      cases:
        - {when: {arg9: _16}, name: hipsparseCreateConstCoo, since: "6.0", <<: *half}
  cusparseCreateConstCsc:
    hip:
      name: hipsparseCreateConstCsc
      since: "6.0"
      cases:
        - {when: {arg10: _16}, name: hipsparseCreateConstCsc, since: "6.0", <<: *half}
  cusparseCreateConstCsr:
    hip:
      name: hipsparseCreateConstCsr
      since: "6.0"
      cases:
        - {when: {arg10: _16}, name: hipsparseCreateConstCsr, since: "6.0", <<: *half}
  cusparseCreateConstDnMat: {hip: {name: hipsparseCreateConstDnMat, since: "6.0"}}
  cusparseCreateConstDnVec: {hip: {name: hipsparseCreateConstDnVec, since: "6.0"}}
  cusparseCreateConstSpVec:
    hip:
      name: hipsparseCreateConstSpVec
      since: "6.0"
      cases:
        - {when: {arg7: _16}, name: hipsparseCreateConstSpVec, since: "6.0", <<: *half}
  cusparseCreateCoo: {hip: {name: hipsparseCreateCoo, cases: [{when: {arg9: _16}, name: hipsparseCreateCoo, <<: *half}]}}
  cusparseCreateCooAoS: {hip: hipsparseCreateCooAoS}
  cusparseCreateCsc: {hip: {name: hipsparseCreateCsc, cases: [{when: {arg10: _16}, name: hipsparseCreateCsc, <<: *half}]}}
  cusparseCreateCsr: {hip: {name: hipsparseCreateCsr, cases: [{when: {arg10: _16}, name: hipsparseCreateCsr, <<: *half}]}}
  cusparseCreateCsrgemm2Info: {hip: hipsparseCreateCsrgemm2Info}
  cusparseCreateCsric02Info: {hip: hipsparseCreateCsric02Info}
  cusparseCreateCsrilu02Info: {hip: hipsparseCreateCsrilu02Info}
  cusparseCreateCsrsm2Info: {hip: hipsparseCreateCsrsm2Info}
  cusparseCreateCsrsv2Info: {hip: hipsparseCreateCsrsv2Info}
  cusparseCreateCsru2csrInfo: {hip: hipsparseCreateCsru2csrInfo}
  cusparseCreateDnMat: {hip: hipsparseCreateDnMat}
  cusparseCreateDnVec: {hip: hipsparseCreateDnVec}
  cusparseCreateIdentityPermutation: {hip: hipsparseCreateIdentityPermutation}
  cusparseCreateMatDescr: {hip: hipsparseCreateMatDescr}
  cusparseCreatePruneInfo: {hip: hipsparseCreatePruneInfo}
  cusparseCreateSpVec: {hip: {name: hipsparseCreateSpVec, cases: [{when: {arg7: _16}, name: hipsparseCreateSpVec, <<: *half}]}}
  cusparseCscGet: {hip: {name: hipsparseCscGet, since: "6.2"}}
  cusparseCscSetPointers: {hip: hipsparseCscSetPointers}
  cusparseCsctr: {hip: hipsparseCsctr}
  cusparseCsr2cscEx2: {hip: {name: hipsparseCsr2cscEx2, since: "5.4"}}
  cusparseCsr2cscEx2_bufferSize: {hip: {name: hipsparseCsr2cscEx2_bufferSize, since: "5.4"}}
  cusparseCsrGet: {hip: hipsparseCsrGet}
  cusparseCsrSetPointers: {hip: hipsparseCsrSetPointers}
  cusparseCsrSetStridedBatch: {hip: hipsparseCsrSetStridedBatch}
  cusparseDaxpyi: {hip: hipsparseDaxpyi}
  cusparseDbsr2csr: {hip: hipsparseDbsr2csr}
  cusparseDbsric02: {hip: hipsparseDbsric02}
  cusparseDbsric02_analysis: {hip: hipsparseDbsric02_analysis}
  cusparseDbsric02_bufferSize: {hip: hipsparseDbsric02_bufferSize}
  cusparseDbsrilu02: {hip: hipsparseDbsrilu02}
  cusparseDbsrilu02_analysis: {hip: hipsparseDbsrilu02_analysis}
  cusparseDbsrilu02_bufferSize: {hip: hipsparseDbsrilu02_bufferSize}
  cusparseDbsrilu02_numericBoost: {hip: hipsparseDbsrilu02_numericBoost}
  cusparseDbsrmm: {hip: hipsparseDbsrmm}
  cusparseDbsrmv: {hip: hipsparseDbsrmv}
  cusparseDbsrsm2_analysis: {hip: hipsparseDbsrsm2_analysis}
  cusparseDbsrsm2_bufferSize: {hip: hipsparseDbsrsm2_bufferSize}
  cusparseDbsrsm2_solve: {hip: hipsparseDbsrsm2_solve}
  cusparseDbsrsv2_analysis: {hip: hipsparseDbsrsv2_analysis}
  cusparseDbsrsv2_bufferSize: {hip: hipsparseDbsrsv2_bufferSize}
  cusparseDbsrsv2_bufferSizeExt: {hip: hipsparseDbsrsv2_bufferSizeExt}
  cusparseDbsrsv2_solve: {hip: hipsparseDbsrsv2_solve}
  cusparseDbsrxmv: {hip: hipsparseDbsrxmv}
  cusparseDcsc2dense: {hip: hipsparseDcsc2dense}
  cusparseDcsr2bsr: {hip: hipsparseDcsr2bsr}
  cusparseDcsr2csr_compress: {hip: hipsparseDcsr2csr_compress}
  cusparseDcsr2csru: {hip: hipsparseDcsr2csru}
  cusparseDcsr2dense: {hip: hipsparseDcsr2dense}
  cusparseDcsr2gebsr: {hip: hipsparseDcsr2gebsr}
  cusparseDcsrcolor: {hip: hipsparseDcsrcolor}
  cusparseDcsrgeam2: {hip: hipsparseDcsrgeam2}
  cusparseDcsrgeam2_bufferSizeExt: {hip: hipsparseDcsrgeam2_bufferSizeExt}
  cusparseDcsrgemm2: {hip: hipsparseDcsrgemm2}
  cusparseDcsrgemm2_bufferSizeExt: {hip: hipsparseDcsrgemm2_bufferSizeExt}
  cusparseDcsric02: {hip: hipsparseDcsric02}
  cusparseDcsric02_analysis: {hip: hipsparseDcsric02_analysis}
  cusparseDcsric02_bufferSize: {hip: hipsparseDcsric02_bufferSize}
  cusparseDcsric02_bufferSizeExt: {hip: hipsparseDcsric02_bufferSizeExt}
  cusparseDcsrilu02: {hip: hipsparseDcsrilu02}
  cusparseDcsrilu02_analysis: {hip: hipsparseDcsrilu02_analysis}
  cusparseDcsrilu02_bufferSize: {hip: hipsparseDcsrilu02_bufferSize}
  cusparseDcsrilu02_bufferSizeExt: {hip: hipsparseDcsrilu02_bufferSizeExt}
  cusparseDcsrilu02_numericBoost: {hip: hipsparseDcsrilu02_numericBoost}
  cusparseDcsrsm2_analysis: {hip: hipsparseDcsrsm2_analysis}
  cusparseDcsrsm2_bufferSizeExt: {hip: hipsparseDcsrsm2_bufferSizeExt}
  cusparseDcsrsm2_solve: {hip: hipsparseDcsrsm2_solve}
  cusparseDcsrsv2_analysis: {hip: hipsparseDcsrsv2_analysis}
  cusparseDcsrsv2_bufferSize: {hip: hipsparseDcsrsv2_bufferSize}
  cusparseDcsrsv2_bufferSizeExt: {hip: hipsparseDcsrsv2_bufferSizeExt}
  cusparseDcsrsv2_solve: {hip: hipsparseDcsrsv2_solve}
  cusparseDcsru2csr: {hip: hipsparseDcsru2csr}
  cusparseDcsru2csr_bufferSizeExt: {hip: hipsparseDcsru2csr_bufferSizeExt}
  cusparseDdense2csc: {hip: hipsparseDdense2csc}
  cusparseDdense2csr: {hip: hipsparseDdense2csr}
  cusparseDenseToSparse_analysis: {hip: hipsparseDenseToSparse_analysis}
  cusparseDenseToSparse_bufferSize: {hip: hipsparseDenseToSparse_bufferSize}
  cusparseDenseToSparse_convert: {hip: hipsparseDenseToSparse_convert}
  cusparseDestroy: {hip: hipsparseDestroy}
  cusparseDestroyBsric02Info: {hip: hipsparseDestroyBsric02Info}
  cusparseDestroyBsrilu02Info: {hip: hipsparseDestroyBsrilu02Info}
  cusparseDestroyBsrsm2Info: {hip: hipsparseDestroyBsrsm2Info}
  cusparseDestroyBsrsv2Info: {hip: hipsparseDestroyBsrsv2Info}
  cusparseDestroyColorInfo: {hip: hipsparseDestroyColorInfo}
  cusparseDestroyCsrgemm2Info: {hip: hipsparseDestroyCsrgemm2Info}
  cusparseDestroyCsric02Info: {hip: hipsparseDestroyCsric02Info}
  cusparseDestroyCsrilu02Info: {hip: hipsparseDestroyCsrilu02Info}
  cusparseDestroyCsrsm2Info: {hip: hipsparseDestroyCsrsm2Info}
  cusparseDestroyCsrsv2Info: {hip: hipsparseDestroyCsrsv2Info}
  cusparseDestroyCsru2csrInfo: {hip: hipsparseDestroyCsru2csrInfo}
  cusparseDestroyDnMat: {hip: hipsparseDestroyDnMat}
  cusparseDestroyDnVec: {hip: hipsparseDestroyDnVec}
  cusparseDestroyMatDescr: {hip: hipsparseDestroyMatDescr}
  cusparseDestroyPruneInfo: {hip: hipsparseDestroyPruneInfo}
  cusparseDestroySpMat: {hip: hipsparseDestroySpMat}
  cusparseDestroySpVec: {hip: hipsparseDestroySpVec}
  cusparseDgebsr2csr: {hip: hipsparseDgebsr2csr}
  cusparseDgebsr2gebsc: {hip: hipsparseDgebsr2gebsc}
  cusparseDgebsr2gebsr: {hip: hipsparseDgebsr2gebsr}
  cusparseDgebsr2gebsr_bufferSize: {hip: hipsparseDgebsr2gebsr_bufferSize}
  cusparseDgemmi: {hip: hipsparseDgemmi}
  cusparseDgemvi: {hip: hipsparseDgemvi}
  cusparseDgemvi_bufferSize: {hip: hipsparseDgemvi_bufferSize}
  cusparseDgpsvInterleavedBatch: {hip: hipsparseDgpsvInterleavedBatch}
  cusparseDgpsvInterleavedBatch_bufferSizeExt: {hip: hipsparseDgpsvInterleavedBatch_bufferSizeExt}
  cusparseDgthr: {hip: hipsparseDgthr}
  cusparseDgthrz: {hip: hipsparseDgthrz}
  cusparseDgtsv2: {hip: hipsparseDgtsv2}
  cusparseDgtsv2StridedBatch: {hip: hipsparseDgtsv2StridedBatch}
  cusparseDgtsv2StridedBatch_bufferSizeExt: {hip: hipsparseDgtsv2StridedBatch_bufferSizeExt}
  cusparseDgtsv2_bufferSizeExt: {hip: hipsparseDgtsv2_bufferSizeExt}
  cusparseDgtsv2_nopivot: {hip: hipsparseDgtsv2_nopivot}
  cusparseDgtsv2_nopivot_bufferSizeExt: {hip: hipsparseDgtsv2_nopivot_bufferSizeExt}
  cusparseDgtsvInterleavedBatch: {hip: hipsparseDgtsvInterleavedBatch}
  cusparseDgtsvInterleavedBatch_bufferSizeExt: {hip: hipsparseDgtsvInterleavedBatch_bufferSizeExt}
  cusparseDnMatGet: {hip: hipsparseDnMatGet}
  cusparseDnMatGetStridedBatch: {hip: hipsparseDnMatGetStridedBatch}
  cusparseDnMatGetValues: {hip: hipsparseDnMatGetValues}
  cusparseDnMatSetStridedBatch: {hip: hipsparseDnMatSetStridedBatch}
  cusparseDnMatSetValues: {hip: hipsparseDnMatSetValues}
  cusparseDnVecGet: {hip: hipsparseDnVecGet}
  cusparseDnVecGetValues: {hip: hipsparseDnVecGetValues}
  cusparseDnVecSetValues: {hip: hipsparseDnVecSetValues}
  cusparseDnnz: {hip: hipsparseDnnz}
  cusparseDnnz_compress: {hip: hipsparseDnnz_compress}
  cusparseDpruneCsr2csr: {hip: hipsparseDpruneCsr2csr}
  cusparseDpruneCsr2csrByPercentage: {hip: hipsparseDpruneCsr2csrByPercentage}
  cusparseDpruneCsr2csrByPercentage_bufferSizeExt: {hip: hipsparseDpruneCsr2csrByPercentage_bufferSizeExt}
  cusparseDpruneCsr2csrNnz: {hip: hipsparseDpruneCsr2csrNnz}
  cusparseDpruneCsr2csrNnzByPercentage: {hip: hipsparseDpruneCsr2csrNnzByPercentage}
  cusparseDpruneCsr2csr_bufferSizeExt: {hip: hipsparseDpruneCsr2csr_bufferSizeExt}
  cusparseDpruneDense2csr: {hip: hipsparseDpruneDense2csr}
  cusparseDpruneDense2csrByPercentage: {hip: hipsparseDpruneDense2csrByPercentage}
  cusparseDpruneDense2csrByPercentage_bufferSizeExt: {hip: hipsparseDpruneDense2csrByPercentage_bufferSizeExt}
  cusparseDpruneDense2csrNnz: {hip: hipsparseDpruneDense2csrNnz}
  cusparseDpruneDense2csrNnzByPercentage: {hip: hipsparseDpruneDense2csrNnzByPercentage}
  cusparseDpruneDense2csr_bufferSizeExt: {hip: hipsparseDpruneDense2csr_bufferSizeExt}
  cusparseDroti: {hip: hipsparseDroti}
  cusparseDsctr: {hip: hipsparseDsctr}
  cusparseGather: {hip: hipsparseGather}
  cusparseGetErrorName: {hip: {name: decuda::sparse_status_name, include: decuda/sparse.h}}
  cusparseGetErrorString: {hip: {name: decuda::sparse_status_name, include: decuda/sparse.h}}
  cusparseGetMatDiagType: {hip: hipsparseGetMatDiagType}
  cusparseGetMatFillMode: {hip: hipsparseGetMatFillMode}
  cusparseGetMatIndexBase: {hip: hipsparseGetMatIndexBase}
  cusparseGetMatType: {hip: hipsparseGetMatType}
  cusparseGetPointerMode: {hip: hipsparseGetPointerMode}
  cusparseGetStream: {hip: hipsparseGetStream}
  cusparseRot: {hip: hipsparseRot}
  cusparseSDDMM: {hip: hipsparseSDDMM}
  cusparseSDDMM_bufferSize: {hip: hipsparseSDDMM_bufferSize}
  cusparseSDDMM_preprocess: {hip: hipsparseSDDMM_preprocess}
  cusparseSaxpyi: {hip: hipsparseSaxpyi}
  cusparseSbsr2csr: {hip: hipsparseSbsr2csr}
  cusparseSbsric02: {hip: hipsparseSbsric02}
  cusparseSbsric02_analysis: {hip: hipsparseSbsric02_analysis}
  cusparseSbsric02_bufferSize: {hip: hipsparseSbsric02_bufferSize}
  cusparseSbsrilu02: {hip: hipsparseSbsrilu02}
  cusparseSbsrilu02_analysis: {hip: hipsparseSbsrilu02_analysis}
  cusparseSbsrilu02_bufferSize: {hip: hipsparseSbsrilu02_bufferSize}
  cusparseSbsrilu02_numericBoost: {hip: hipsparseSbsrilu02_numericBoost}
  cusparseSbsrmm: {hip: hipsparseSbsrmm}
  cusparseSbsrmv: {hip: hipsparseSbsrmv}
  cusparseSbsrsm2_analysis: {hip: hipsparseSbsrsm2_analysis}
  cusparseSbsrsm2_bufferSize: {hip: hipsparseSbsrsm2_bufferSize}
  cusparseSbsrsm2_solve: {hip: hipsparseSbsrsm2_solve}
  cusparseSbsrsv2_analysis: {hip: hipsparseSbsrsv2_analysis}
  cusparseSbsrsv2_bufferSize: {hip: hipsparseSbsrsv2_bufferSize}
  cusparseSbsrsv2_bufferSizeExt: {hip: hipsparseSbsrsv2_bufferSizeExt}
  cusparseSbsrsv2_solve: {hip: hipsparseSbsrsv2_solve}
  cusparseSbsrxmv: {hip: hipsparseSbsrxmv}
  cusparseScatter: {hip: hipsparseScatter}
  cusparseScsc2dense: {hip: hipsparseScsc2dense}
  cusparseScsr2bsr: {hip: hipsparseScsr2bsr}
  cusparseScsr2csr_compress: {hip: hipsparseScsr2csr_compress}
  cusparseScsr2csru: {hip: hipsparseScsr2csru}
  cusparseScsr2dense: {hip: hipsparseScsr2dense}
  cusparseScsr2gebsr: {hip: hipsparseScsr2gebsr}
  cusparseScsrcolor: {hip: hipsparseScsrcolor}
  cusparseScsrgeam2: {hip: hipsparseScsrgeam2}
  cusparseScsrgeam2_bufferSizeExt: {hip: hipsparseScsrgeam2_bufferSizeExt}
  cusparseScsrgemm2: {hip: hipsparseScsrgemm2}
  cusparseScsrgemm2_bufferSizeExt: {hip: hipsparseScsrgemm2_bufferSizeExt}
  cusparseScsric02: {hip: hipsparseScsric02}
  cusparseScsric02_analysis: {hip: hipsparseScsric02_analysis}
  cusparseScsric02_bufferSize: {hip: hipsparseScsric02_bufferSize}
  cusparseScsric02_bufferSizeExt: {hip: hipsparseScsric02_bufferSizeExt}
  cusparseScsrilu02: {hip: hipsparseScsrilu02}
  cusparseScsrilu02_analysis: {hip: hipsparseScsrilu02_analysis}
  cusparseScsrilu02_bufferSize: {hip: hipsparseScsrilu02_bufferSize}
  cusparseScsrilu02_bufferSizeExt: {hip: hipsparseScsrilu02_bufferSizeExt}
  cusparseScsrilu02_numericBoost: {hip: hipsparseScsrilu02_numericBoost}
  cusparseScsrsm2_analysis: {hip: hipsparseScsrsm2_analysis}
  cusparseScsrsm2_bufferSizeExt: {hip: hipsparseScsrsm2_bufferSizeExt}
  cusparseScsrsm2_solve: {hip: hipsparseScsrsm2_solve}
  cusparseScsrsv2_analysis: {hip: hipsparseScsrsv2_analysis}
  cusparseScsrsv2_bufferSize: {hip: hipsparseScsrsv2_bufferSize}
  cusparseScsrsv2_bufferSizeExt: {hip: hipsparseScsrsv2_bufferSizeExt}
  cusparseScsrsv2_solve: {hip: hipsparseScsrsv2_solve}
  cusparseScsru2csr: {hip: hipsparseScsru2csr}
  cusparseScsru2csr_bufferSizeExt: {hip: hipsparseScsru2csr_bufferSizeExt}
  cusparseSdense2csc: {hip: hipsparseSdense2csc}
  cusparseSdense2csr: {hip: hipsparseSdense2csr}
  cusparseSetMatDiagType: {hip: hipsparseSetMatDiagType}
  cusparseSetMatFillMode: {hip: hipsparseSetMatFillMode}
  cusparseSetMatIndexBase: {hip: hipsparseSetMatIndexBase}
  cusparseSetMatType: {hip: hipsparseSetMatType}
  cusparseSetPointerMode: {hip: hipsparseSetPointerMode}
  cusparseSetStream: {hip: hipsparseSetStream}
  cusparseSgebsr2csr: {hip: hipsparseSgebsr2csr}
  cusparseSgebsr2gebsc: {hip: hipsparseSgebsr2gebsc}
  cusparseSgebsr2gebsr: {hip: hipsparseSgebsr2gebsr}
  cusparseSgebsr2gebsr_bufferSize: {hip: hipsparseSgebsr2gebsr_bufferSize}
  cusparseSgemmi: {hip: hipsparseSgemmi}
  cusparseSgemvi: {hip: hipsparseSgemvi}
  cusparseSgemvi_bufferSize: {hip: hipsparseSgemvi_bufferSize}
  cusparseSgpsvInterleavedBatch: {hip: hipsparseSgpsvInterleavedBatch}
  cusparseSgpsvInterleavedBatch_bufferSizeExt: {hip: hipsparseSgpsvInterleavedBatch_bufferSizeExt}
  cusparseSgthr: {hip: hipsparseSgthr}
  cusparseSgthrz: {hip: hipsparseSgthrz}
  cusparseSgtsv2: {hip: hipsparseSgtsv2}
  cusparseSgtsv2StridedBatch: {hip: hipsparseSgtsv2StridedBatch}
  cusparseSgtsv2StridedBatch_bufferSizeExt: {hip: hipsparseSgtsv2StridedBatch_bufferSizeExt}
  cusparseSgtsv2_bufferSizeExt: {hip: hipsparseSgtsv2_bufferSizeExt}
  cusparseSgtsv2_nopivot: {hip: hipsparseSgtsv2_nopivot}
  cusparseSgtsv2_nopivot_bufferSizeExt: {hip: hipsparseSgtsv2_nopivot_bufferSizeExt}
  cusparseSgtsvInterleavedBatch: {hip: hipsparseSgtsvInterleavedBatch}
  cusparseSgtsvInterleavedBatch_bufferSizeExt: {hip: hipsparseSgtsvInterleavedBatch_bufferSizeExt}
  cusparseSnnz: {hip: hipsparseSnnz}
  cusparseSnnz_compress: {hip: hipsparseSnnz_compress}
  cusparseSpGEMM_compute: {hip: hipsparseSpGEMM_compute}
  cusparseSpGEMM_copy: {hip: hipsparseSpGEMM_copy}
  cusparseSpGEMM_createDescr: {hip: hipsparseSpGEMM_createDescr}
  cusparseSpGEMM_destroyDescr: {hip: hipsparseSpGEMM_destroyDescr}
  cusparseSpGEMM_workEstimation: {hip: hipsparseSpGEMM_workEstimation}
  cusparseSpGEMMreuse_compute: {hip: hipsparseSpGEMMreuse_compute}
  cusparseSpGEMMreuse_copy: {hip: hipsparseSpGEMMreuse_copy}
  cusparseSpGEMMreuse_nnz: {hip: hipsparseSpGEMMreuse_nnz}
  cusparseSpGEMMreuse_workEstimation: {hip: hipsparseSpGEMMreuse_workEstimation}
  cusparseSpMM: {hip: hipsparseSpMM}
  cusparseSpMM_bufferSize: {hip: hipsparseSpMM_bufferSize}
  cusparseSpMM_preprocess: {hip: hipsparseSpMM_preprocess}
  cusparseSpMV: {hip: hipsparseSpMV}
  cusparseSpMV_bufferSize: {hip: hipsparseSpMV_bufferSize}
  cusparseSpMV_preprocess: {hip: hipsparseSpMV_preprocess}
  cusparseSpMatGetAttribute: {hip: hipsparseSpMatGetAttribute}
  cusparseSpMatGetFormat: {hip: hipsparseSpMatGetFormat}
  cusparseSpMatGetIndexBase: {hip: hipsparseSpMatGetIndexBase}
  cusparseSpMatGetSize: {hip: hipsparseSpMatGetSize}
  cusparseSpMatGetStridedBatch: {hip: hipsparseSpMatGetStridedBatch}
  cusparseSpMatGetValues: {hip: hipsparseSpMatGetValues}
  cusparseSpMatSetAttribute: {hip: hipsparseSpMatSetAttribute}
  cusparseSpMatSetStridedBatch: {hip: hipsparseSpMatSetStridedBatch}
  cusparseSpMatSetValues: {hip: hipsparseSpMatSetValues}
  cusparseSpSM_analysis: {hip: hipsparseSpSM_analysis}
  cusparseSpSM_bufferSize: {hip: hipsparseSpSM_bufferSize}
  cusparseSpSM_createDescr: {hip: hipsparseSpSM_createDescr}
  cusparseSpSM_destroyDescr: {hip: hipsparseSpSM_destroyDescr}
  cusparseSpSM_solve: {hip: {since: "6.2", call: "hipsparseSpSM_solve($0..., nullptr)"}}
  cusparseSpSV_analysis: {hip: hipsparseSpSV_analysis}
  cusparseSpSV_bufferSize: {hip: hipsparseSpSV_bufferSize}
  cusparseSpSV_createDescr: {hip: hipsparseSpSV_createDescr}
  cusparseSpSV_destroyDescr: {hip: hipsparseSpSV_destroyDescr}
  cusparseSpSV_solve: {hip: {name: hipsparseSpSV_solve, since: "6.0"}}
  cusparseSpVV: {hip: hipsparseSpVV}
  cusparseSpVV_bufferSize: {hip: {call: "hipsparseSpVV_bufferSize($0, $1, $2, $3, (void *)($4), $5...)"}}
  cusparseSpVecGet: {hip: hipsparseSpVecGet}
  cusparseSpVecGetIndexBase: {hip: hipsparseSpVecGetIndexBase}
  cusparseSpVecGetValues: {hip: hipsparseSpVecGetValues}
  cusparseSpVecSetValues: {hip: hipsparseSpVecSetValues}
  cusparseSparseToDense: {hip: hipsparseSparseToDense}
  cusparseSparseToDense_bufferSize: {hip: hipsparseSparseToDense_bufferSize}
  cusparseSpruneCsr2csr: {hip: hipsparseSpruneCsr2csr}
  cusparseSpruneCsr2csrByPercentage: {hip: hipsparseSpruneCsr2csrByPercentage}
  cusparseSpruneCsr2csrByPercentage_bufferSizeExt: {hip: hipsparseSpruneCsr2csrByPercentage_bufferSizeExt}
  cusparseSpruneCsr2csrNnz: {hip: hipsparseSpruneCsr2csrNnz}
  cusparseSpruneCsr2csrNnzByPercentage: {hip: hipsparseSpruneCsr2csrNnzByPercentage}
  cusparseSpruneCsr2csr_bufferSizeExt: {hip: hipsparseSpruneCsr2csr_bufferSizeExt}
  cusparseSpruneDense2csr: {hip: hipsparseSpruneDense2csr}
  cusparseSpruneDense2csrByPercentage: {hip: hipsparseSpruneDense2csrByPercentage}
  cusparseSpruneDense2csrByPercentage_bufferSizeExt: {hip: hipsparseSpruneDense2csrByPercentage_bufferSizeExt}
  cusparseSpruneDense2csrNnz: {hip: hipsparseSpruneDense2csrNnz}
  cusparseSpruneDense2csrNnzByPercentage: {hip: hipsparseSpruneDense2csrNnzByPercentage}
  cusparseSpruneDense2csr_bufferSizeExt: {hip: hipsparseSpruneDense2csr_bufferSizeExt}
  cusparseSroti: {hip: hipsparseSroti}
  cusparseSsctr: {hip: hipsparseSsctr}
  cusparseXbsric02_zeroPivot: {hip: hipsparseXbsric02_zeroPivot}
  cusparseXbsrilu02_zeroPivot: {hip: hipsparseXbsrilu02_zeroPivot}
  cusparseXbsrsm2_zeroPivot: {hip: hipsparseXbsrsm2_zeroPivot}
  cusparseXbsrsv2_zeroPivot: {hip: hipsparseXbsrsv2_zeroPivot}
  cusparseXcoo2csr: {hip: hipsparseXcoo2csr}
  cusparseXcoosortByColumn: {hip: hipsparseXcoosortByColumn}
  cusparseXcoosortByRow: {hip: hipsparseXcoosortByRow}
  cusparseXcoosort_bufferSizeExt: {hip: hipsparseXcoosort_bufferSizeExt}
  cusparseXcscsort: {hip: hipsparseXcscsort}
  cusparseXcscsort_bufferSizeExt: {hip: hipsparseXcscsort_bufferSizeExt}
  cusparseXcsr2bsrNnz: {hip: hipsparseXcsr2bsrNnz}
  cusparseXcsr2coo: {hip: hipsparseXcsr2coo}
  cusparseXcsr2gebsrNnz: {hip: hipsparseXcsr2gebsrNnz}
  cusparseXcsrgeam2Nnz: {hip: hipsparseXcsrgeam2Nnz}
  cusparseXcsrgemm2Nnz: {hip: hipsparseXcsrgemm2Nnz}
  cusparseXcsric02_zeroPivot: {hip: hipsparseXcsric02_zeroPivot}
  cusparseXcsrilu02_zeroPivot: {hip: hipsparseXcsrilu02_zeroPivot}
  cusparseXcsrsm2_zeroPivot: {hip: hipsparseXcsrsm2_zeroPivot}
  cusparseXcsrsort: {hip: hipsparseXcsrsort}
  cusparseXcsrsort_bufferSizeExt: {hip: hipsparseXcsrsort_bufferSizeExt}
  cusparseXcsrsv2_zeroPivot: {hip: hipsparseXcsrsv2_zeroPivot}
  cusparseXgebsr2gebsrNnz: {hip: hipsparseXgebsr2gebsrNnz}
  cusparseZaxpyi: {hip: hipsparseZaxpyi}
  cusparseZbsr2csr: {hip: hipsparseZbsr2csr}
  cusparseZbsric02: {hip: hipsparseZbsric02}
  cusparseZbsric02_analysis: {hip: hipsparseZbsric02_analysis}
  cusparseZbsric02_bufferSize: {hip: hipsparseZbsric02_bufferSize}
  cusparseZbsrilu02: {hip: hipsparseZbsrilu02}
  cusparseZbsrilu02_analysis: {hip: hipsparseZbsrilu02_analysis}
  cusparseZbsrilu02_bufferSize: {hip: hipsparseZbsrilu02_bufferSize}
  cusparseZbsrilu02_numericBoost: {hip: hipsparseZbsrilu02_numericBoost}
  cusparseZbsrmm: {hip: hipsparseZbsrmm}
  cusparseZbsrmv: {hip: hipsparseZbsrmv}
  cusparseZbsrsm2_analysis: {hip: hipsparseZbsrsm2_analysis}
  cusparseZbsrsm2_bufferSize: {hip: hipsparseZbsrsm2_bufferSize}
  cusparseZbsrsm2_solve: {hip: hipsparseZbsrsm2_solve}
  cusparseZbsrsv2_analysis: {hip: hipsparseZbsrsv2_analysis}
  cusparseZbsrsv2_bufferSize: {hip: hipsparseZbsrsv2_bufferSize}
  cusparseZbsrsv2_bufferSizeExt: {hip: hipsparseZbsrsv2_bufferSizeExt}
  cusparseZbsrsv2_solve: {hip: hipsparseZbsrsv2_solve}
  cusparseZbsrxmv: {hip: hipsparseZbsrxmv}
  cusparseZcsc2dense: {hip: hipsparseZcsc2dense}
  cusparseZcsr2bsr: {hip: hipsparseZcsr2bsr}
  cusparseZcsr2csr_compress: {hip: hipsparseZcsr2csr_compress}
  cusparseZcsr2csru: {hip: hipsparseZcsr2csru}
  cusparseZcsr2dense: {hip: hipsparseZcsr2dense}
  cusparseZcsr2gebsr: {hip: hipsparseZcsr2gebsr}
  cusparseZcsrcolor: {hip: hipsparseZcsrcolor}
  cusparseZcsrgeam2: {hip: hipsparseZcsrgeam2}
  cusparseZcsrgeam2_bufferSizeExt: {hip: hipsparseZcsrgeam2_bufferSizeExt}
  cusparseZcsrgemm2: {hip: hipsparseZcsrgemm2}
  cusparseZcsrgemm2_bufferSizeExt: {hip: hipsparseZcsrgemm2_bufferSizeExt}
  cusparseZcsric02: {hip: hipsparseZcsric02}
  cusparseZcsric02_analysis: {hip: hipsparseZcsric02_analysis}
  cusparseZcsric02_bufferSize: {hip: hipsparseZcsric02_bufferSize}
  cusparseZcsric02_bufferSizeExt: {hip: hipsparseZcsric02_bufferSizeExt}
  cusparseZcsrilu02: {hip: hipsparseZcsrilu02}
  cusparseZcsrilu02_analysis: {hip: hipsparseZcsrilu02_analysis}
  cusparseZcsrilu02_bufferSize: {hip: hipsparseZcsrilu02_bufferSize}
  cusparseZcsrilu02_bufferSizeExt: {hip: hipsparseZcsrilu02_bufferSizeExt}
  cusparseZcsrilu02_numericBoost: {hip: hipsparseZcsrilu02_numericBoost}
  cusparseZcsrsm2_analysis: {hip: hipsparseZcsrsm2_analysis}
  cusparseZcsrsm2_bufferSizeExt: {hip: hipsparseZcsrsm2_bufferSizeExt}
  cusparseZcsrsm2_solve: {hip: hipsparseZcsrsm2_solve}
  cusparseZcsrsv2_analysis: {hip: hipsparseZcsrsv2_analysis}
  cusparseZcsrsv2_bufferSize: {hip: hipsparseZcsrsv2_bufferSize}
  cusparseZcsrsv2_bufferSizeExt: {hip: hipsparseZcsrsv2_bufferSizeExt}
  cusparseZcsrsv2_solve: {hip: hipsparseZcsrsv2_solve}
  cusparseZcsru2csr: {hip: hipsparseZcsru2csr}
  cusparseZcsru2csr_bufferSizeExt: {hip: hipsparseZcsru2csr_bufferSizeExt}
  cusparseZdense2csc: {hip: hipsparseZdense2csc}
  cusparseZdense2csr: {hip: hipsparseZdense2csr}
  cusparseZgebsr2csr: {hip: hipsparseZgebsr2csr}
  cusparseZgebsr2gebsc: {hip: hipsparseZgebsr2gebsc}
  cusparseZgebsr2gebsr: {hip: hipsparseZgebsr2gebsr}
  cusparseZgebsr2gebsr_bufferSize: {hip: hipsparseZgebsr2gebsr_bufferSize}
  cusparseZgemmi: {hip: hipsparseZgemmi}
  cusparseZgemvi: {hip: hipsparseZgemvi}
  cusparseZgemvi_bufferSize: {hip: hipsparseZgemvi_bufferSize}
  cusparseZgpsvInterleavedBatch: {hip: hipsparseZgpsvInterleavedBatch}
  cusparseZgpsvInterleavedBatch_bufferSizeExt: {hip: hipsparseZgpsvInterleavedBatch_bufferSizeExt}
  cusparseZgthr: {hip: hipsparseZgthr}
  cusparseZgthrz: {hip: hipsparseZgthrz}
  cusparseZgtsv2: {hip: hipsparseZgtsv2}
  cusparseZgtsv2StridedBatch: {hip: hipsparseZgtsv2StridedBatch}
  cusparseZgtsv2StridedBatch_bufferSizeExt: {hip: hipsparseZgtsv2StridedBatch_bufferSizeExt}
  cusparseZgtsv2_bufferSizeExt: {hip: hipsparseZgtsv2_bufferSizeExt}
  cusparseZgtsv2_nopivot: {hip: hipsparseZgtsv2_nopivot}
  cusparseZgtsv2_nopivot_bufferSizeExt: {hip: hipsparseZgtsv2_nopivot_bufferSizeExt}
  cusparseZgtsvInterleavedBatch: {hip: hipsparseZgtsvInterleavedBatch}
  cusparseZgtsvInterleavedBatch_bufferSizeExt: {hip: hipsparseZgtsvInterleavedBatch_bufferSizeExt}
  cusparseZnnz: {hip: hipsparseZnnz}
  cusparseZnnz_compress: {hip: hipsparseZnnz_compress}
  cusparseZsctr: {hip: hipsparseZsctr}
