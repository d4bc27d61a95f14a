# The library: the game, and reading and writing it. This is what gets installed.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS game/*.cpp text/*.cpp)
add_library(snakescope_core STATIC ${library_sources})
add_library(snakescope::core ALIAS snakescope_core)
target_compile_features(snakescope_core PUBLIC cxx_std_20)
set_target_properties(snakescope_core PROPERTIES EXPORT_NAME core OUTPUT_NAME snakescope)

# The judge, and all else that a check needs, for this project's own programs and tests.
file(GLOB_RECURSE judge_sources CONFIGURE_DEPENDS compare/*.cpp judge/*.cpp)
add_library(snakescope_judge STATIC EXCLUDE_FROM_ALL ${judge_sources})
target_include_directories(snakescope_judge PUBLIC .)
target_link_libraries(snakescope_judge PUBLIC snakescope_core)
snakescope_compile_by_folder(snakescope_judge ${judge_sources})

file(GLOB_RECURSE check_sources CONFIGURE_DEPENDS source/*.cpp trace/*.cpp repair/*.cpp check/*.cpp)
add_library(snakescope_check STATIC EXCLUDE_FROM_ALL ${check_sources})
target_link_libraries(snakescope_check PUBLIC snakescope_judge)

foreach(driver driver.py driver.cjs Driver.java)
  string(MAKE_C_IDENTIFIER ${driver} name)
  string(TOLOWER ${name} name)
  file(READ repair/sieve/drivers/${driver} ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS repair/sieve/drivers/${driver})
endforeach()
configure_file(repair/sieve/drivers.cpp.in drivers.cpp @ONLY)
target_sources(snakescope_check PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/drivers.cpp)
snakescope_compile_by_folder(snakescope_check ${check_sources})
