// The standard headers whose parse the units of a run share. No unit may lean
// on one that it does not include: lib/Frontend/StandardHeaders checks that.
//
// <math.h>, <stdlib.h> and <complex> stay out, since they add overloads that
// calls in the global namespace would pick.

#include <cctype>
#include <cerrno>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>
