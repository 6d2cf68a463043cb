#pragma once

#include <ATen/Context.h>
#include <decuda_pytorch.h>
