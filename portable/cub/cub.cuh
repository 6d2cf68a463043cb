// All of CUB that is migrated.
#pragma once

#include "collectives.cuh"
