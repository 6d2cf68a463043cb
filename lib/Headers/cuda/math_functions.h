// Programs include this name; the declarations are in the header below.
#pragma once

#include "crt/math_functions.h"
