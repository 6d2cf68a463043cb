// The parts that hipcub.hpp leaves out in some releases, and that do not
// compile before it.
#pragma once

// A build that turns off the code which uses them needs no hipCUB.
#if __has_include(<hipcub/hipcub.hpp>)
#include <hipcub/hipcub.hpp>

#include <hipcub/block/block_adjacent_difference.hpp>
#include <hipcub/block/block_merge_sort.hpp>
#include <hipcub/block/block_run_length_decode.hpp>
#include <hipcub/block/block_shuffle.hpp>
#include <hipcub/device/device_merge_sort.hpp>
#include <hipcub/device/device_partition.hpp>
#if __has_include(<hipcub/device/device_copy.hpp>)
#include <hipcub/device/device_copy.hpp>
#endif
#endif
