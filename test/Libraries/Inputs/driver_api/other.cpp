#include "other.h"

CUcontext context_of_other_unit() {
  CUcontext context = nullptr;
  cuCtxGetCurrent(&context);
  return context;
}
