// Runs tasks in parallel, each safe from the others' crashes.

#ifndef DECUDA_LIB_DRIVER_SCHEDULE_H
#define DECUDA_LIB_DRIVER_SCHEDULE_H

#include "Progress.h"
#include "Reuse.h"

#include <deque>

namespace decuda {

/// Adds each task's result to Done. A .cuh file that another unit includes is
/// parsed through that one alone.
void runTasks(std::vector<Task> Tasks, const Session &Shared, unsigned Jobs,
              EarlierResults Earlier, std::deque<UnitResult> &Done,
              Progress Shown);

} // namespace decuda

#endif
