// Marks the sources that included cuda.h, for code that asks whether they did.
#pragma once

#define DECUDA_DRIVER_INCLUDED
