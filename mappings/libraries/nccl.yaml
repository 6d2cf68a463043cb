# RCCL has NCCL's names, so each rule only says from which ROCm on.
schema: 1
family: NCCL

headers:
  nccl.h: {hip: {name: rccl/rccl.h, link: rccl}, portable: declared/nccl.cuh}

macros:
  NCCL_H_: {hip: {name: NCCL_H_, defined: NCCL_H_}}
  NCCL_MAJOR: {hip: {name: NCCL_MAJOR, defined: NCCL_MAJOR}}
  NCCL_MINOR: {hip: {name: NCCL_MINOR, defined: NCCL_MINOR}}
  NCCL_PATCH: {hip: {name: NCCL_PATCH, defined: NCCL_PATCH}}
  NCCL_VERSION_CODE: {hip: {name: NCCL_VERSION_CODE, defined: NCCL_VERSION_CODE}}
  NCCL_VERSION: {hip: {name: NCCL_VERSION, defined: NCCL_VERSION}}

types:
  ncclComm_t: {hip: ncclComm_t}
  ncclUniqueId: {hip: ncclUniqueId, members: [internal]}
  ncclConfig_t: {hip: {name: ncclConfig_t, since: "5.5"}, members: [blocking]}
  ncclResult_t: {hip: ncclResult_t}
  ncclRedOp_t: {hip: ncclRedOp_t}
  ncclDataType_t: {hip: ncclDataType_t}
  ncclScalarResidence_t: {hip: ncclScalarResidence_t}
  ncclComm: {hip: ncclComm}

constants:
  NCCL_SUFFIX: {hip: NCCL_SUFFIX}
  NCCL_UNIQUE_ID_BYTES: {hip: NCCL_UNIQUE_ID_BYTES}
  NCCL_COMM_NULL: {hip: {name: NCCL_COMM_NULL, since: "5.7"}}
  NCCL_SPLIT_NOCOLOR: {hip: {name: NCCL_SPLIT_NOCOLOR, since: "6.0"}}
  NCCL_CONFIG_INITIALIZER: {hip: {name: NCCL_CONFIG_INITIALIZER, since: "5.5"}}
  ncclSuccess: {hip: ncclSuccess}
  ncclUnhandledCudaError: {hip: ncclUnhandledCudaError}
  ncclSystemError: {hip: ncclSystemError}
  ncclInternalError: {hip: ncclInternalError}
  ncclInvalidArgument: {hip: ncclInvalidArgument}
  ncclInvalidUsage: {hip: ncclInvalidUsage}
  ncclRemoteError: {hip: {name: ncclRemoteError, since: "5.4"}}
  ncclInProgress: {hip: {name: ncclInProgress, since: "5.5"}}
  ncclNumResults: {hip: ncclNumResults}
  ncclSum: {hip: ncclSum}
  ncclProd: {hip: ncclProd}
  ncclMax: {hip: ncclMax}
  ncclMin: {hip: ncclMin}
  ncclAvg: {hip: ncclAvg}
  ncclNumOps: {hip: ncclNumOps}
  ncclInt8: {hip: ncclInt8}
  ncclChar: {hip: ncclChar}
  ncclUint8: {hip: ncclUint8}
  ncclInt32: {hip: ncclInt32}
  ncclInt: {hip: ncclInt}
  ncclUint32: {hip: ncclUint32}
  ncclInt64: {hip: ncclInt64}
  ncclUint64: {hip: ncclUint64}
  ncclFloat16: {hip: ncclFloat16}
  ncclHalf: {hip: ncclHalf}
  ncclFloat32: {hip: ncclFloat32}
  ncclFloat: {hip: ncclFloat}
  ncclFloat64: {hip: ncclFloat64}
  ncclDouble: {hip: ncclDouble}
  ncclBfloat16: {hip: ncclBfloat16}
  ncclFloat8e4m3: {hip: {name: ncclFloat8e4m3, since: "7.0"}}
  ncclFloat8e5m2: {hip: {name: ncclFloat8e5m2, since: "7.0"}}
  ncclNumTypes: {hip: ncclNumTypes}
  ncclScalarDevice: {hip: ncclScalarDevice}
  ncclScalarHostImmediate: {hip: ncclScalarHostImmediate}

functions:
  ncclGetVersion: {hip: ncclGetVersion}
  ncclGetUniqueId: {hip: ncclGetUniqueId}
  ncclGetErrorString: {hip: ncclGetErrorString}
  ncclGetLastError: {hip: {name: ncclGetLastError, since: "5.4"}}
  ncclMemAlloc: {hip: {name: ncclMemAlloc, since: "6.2"}}
  ncclMemFree: {hip: {name: ncclMemFree, since: "6.2"}}
  ncclCommInitAll: {hip: ncclCommInitAll}
  ncclCommInitRank: {hip: ncclCommInitRank}
  ncclCommInitRankConfig: {hip: {name: ncclCommInitRankConfig, since: "5.5"}}
  ncclCommSplit: {hip: {name: ncclCommSplit, since: "6.0"}}
  ncclCommFinalize: {hip: {name: ncclCommFinalize, since: "5.5"}}
  ncclCommDestroy: {hip: ncclCommDestroy}
  ncclCommAbort: {hip: ncclCommAbort}
  ncclCommGetAsyncError: {hip: ncclCommGetAsyncError}
  ncclCommCount: {hip: ncclCommCount}
  ncclCommCuDevice: {hip: ncclCommCuDevice}
  ncclCommUserRank: {hip: ncclCommUserRank}
  ncclCommRegister: {hip: {name: ncclCommRegister, since: "6.2"}}
  ncclCommDeregister: {hip: {name: ncclCommDeregister, since: "6.2"}}
  ncclRedOpCreatePreMulSum: {hip: ncclRedOpCreatePreMulSum}
  ncclRedOpDestroy: {hip: ncclRedOpDestroy}
  ncclGroupStart: {hip: ncclGroupStart}
  ncclGroupEnd: {hip: ncclGroupEnd}
  ncclAllGather: {hip: ncclAllGather}
  ncclAllReduce: {hip: ncclAllReduce}
  ncclReduceScatter: {hip: ncclReduceScatter}
  ncclReduce: {hip: ncclReduce}
  ncclBroadcast: {hip: ncclBroadcast}
  ncclBcast: {hip: ncclBcast}
  ncclSend: {hip: ncclSend}
  ncclRecv: {hip: ncclRecv}

members:
  ncclConfig_t::cgaClusterSize: {hip: {name: cgaClusterSize, since: "5.7"}}
  ncclConfig_t::minCTAs: {hip: {name: minCTAs, since: "5.7"}}
  ncclConfig_t::maxCTAs: {hip: {name: maxCTAs, since: "5.7"}}
  ncclConfig_t::netName: {hip: {name: netName, since: "5.7"}}
  ncclConfig_t::splitShare: {hip: {name: splitShare, since: "6.0"}}
