// Catch2, in version 2 or 3.

#ifndef DECUDA_TEST_UNIT_TESTING_H
#define DECUDA_TEST_UNIT_TESTING_H

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"

#endif
