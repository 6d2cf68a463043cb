// Programs include this name; the declarations are in the header below.
#ifndef __HOST_DEFINES_H__
#define __HOST_DEFINES_H__

#include "../parts/qualifiers.h"

#endif
