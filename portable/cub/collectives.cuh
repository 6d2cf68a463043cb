// CUB's collectives for a warp and for a block.
#pragma once

#include "arrangements.cuh"
#include "histogram.cuh"
#include "neighbours.cuh"
#include "reduce.cuh"
#include "scan.cuh"
#include "sort.cuh"
