// Programs include this name; the declarations are in the header below.
#ifndef __DEVICE_LAUNCH_PARAMETERS_H__
#define __DEVICE_LAUNCH_PARAMETERS_H__

#include "parts/builtin_variables.h"

#endif
