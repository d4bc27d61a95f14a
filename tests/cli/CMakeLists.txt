# Most of these run the program itself. A language whose compiler is missing is skipped.
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cli_test ${sources})
snakescope_compile_by_folder(cli_test ${sources})
target_link_libraries(cli_test PRIVATE snakescope_cli nlohmann_json::nlohmann_json GTest::gtest_main)
target_compile_definitions(cli_test PRIVATE
  SNAKESCOPE_PROGRAM="$<TARGET_FILE:snakescope>"
  SNAKESCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SNAKESCOPE_VERSION="${PROJECT_VERSION}"
  SNAKESCOPE_HAS_PUBLIC_URL=$<BOOL:${SNAKESCOPE_PUBLIC_URL}>)
add_dependencies(cli_test snakescope)
gtest_discover_tests(cli_test DISCOVERY_MODE PRE_TEST PROPERTIES LABELS cli)
