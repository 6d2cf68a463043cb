// Programs include this name; the declarations are in the header below.
#pragma once

#include "crt/common_functions.h"
