// GCC's header of everything. Reading the whole library takes the compiler twice as long, so the
// rarely used part is left to a second attempt (compile/front-end.js).
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#if __cplusplus > 201703L
#include <any>
#include <atomic>
#include <bit>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <complex>
#include <cstdarg>
#include <forward_list>
#include <fstream>
#include <future>
#include <iomanip>
#include <mutex>
#include <numbers>
#include <optional>
#include <random>
#include <ranges>
#include <regex>
#include <span>
#include <thread>
#include <valarray>
#include <variant>
#endif
