#pragma once

#include <decuda_pytorch.h>
