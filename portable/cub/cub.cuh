// All of CUB that is migrated.
#pragma once

#include "collectives.cuh"
#include "device_histogram.cuh"
#include "device_reduce.cuh"
#include "device_scan.cuh"
#include "device_select.cuh"
#include "device_sort.cuh"
