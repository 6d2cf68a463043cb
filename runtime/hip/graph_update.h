// hipGraphExecUpdate with its results in one struct, as CUDA 12 has them.
#pragma once

#include <hip/hip_runtime_api.h>

namespace decuda {

struct graph_update_info {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  // Always null: HIP does not say which edge differs.
  hipGraphNode_t errorFromNode;
};

inline hipError_t update_graph(hipGraphExec_t executable, hipGraph_t graph,
                               graph_update_info *info) {
  if (!info)
    return hipErrorInvalidValue;
  *info = {hipGraphExecUpdateError, nullptr, nullptr};
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

} // namespace decuda
