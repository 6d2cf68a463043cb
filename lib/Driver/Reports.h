// The files that say where a migration stands: the JSON report and the page.

#ifndef DECUDA_LIB_DRIVER_REPORTS_H
#define DECUDA_LIB_DRIVER_REPORTS_H

#include "Deliver.h"
#include "Trial.h"

namespace decuda {

/// Writes the report, its dated copy and the page. They keep verify's results
/// for each target whose output is as it was verified.
llvm::Error writeReports(const Report &Result, const OutputTrees &Trees,
                         const Options &Request, const OutputFolder &Folder,
                         Console Streams);

/// Enters verify's results in the report and the page that Folder has.
llvm::Error recordTrials(llvm::ArrayRef<Trial> Trials, const Options &Request,
                         const OutputFolder &Folder);

} // namespace decuda

#endif
