// Marks a function of the program that HIP declares too, such as an operator
// on float3. Of two that fit a call equally well, Clang then takes this one.
#pragma once

#define DECUDA_PREFERRED __attribute__((enable_if(true, "")))
