# Most of a small file's compile time goes to these headers. A precompiled header would hide a
# missing #include, so the shipped builds do without.
set(common_headers <algorithm> <array> <functional> <map> <memory> <optional> <set> <span> <string>
  <string_view> <variant> <vector>)
foreach(target snakescope_core snakescope_judge snakescope_check)
  target_precompile_headers(${target} PRIVATE ${common_headers})
endforeach()
if(SNAKESCOPE_BUILD_CLI)
  target_precompile_headers(snakescope_cli PRIVATE ${common_headers} <chrono> <filesystem>)
endif()
if(SNAKESCOPE_BUILD_TESTS)
  # The core's tests all have the same flags, so one header serves them.
  get_directory_property(tests DIRECTORY tests/core BUILDSYSTEM_TARGETS)
  list(POP_FRONT tests first_test)
  target_precompile_headers(${first_test} PRIVATE ${common_headers} <gtest/gtest.h>)
  foreach(target IN LISTS tests)
    target_precompile_headers(${target} REUSE_FROM ${first_test})
  endforeach()
  if(SNAKESCOPE_BUILD_CLI)
    target_precompile_headers(cli_test PRIVATE
      ${common_headers} <filesystem> <gtest/gtest.h> <nlohmann/json.hpp>)
  endif()
endif()
