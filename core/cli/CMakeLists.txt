# The snakescope program. Everything but main() is a library, so that tests can reach it.
find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
include(GNUInstallDirs)

cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH core_dir)
file(GLOB word_files CONFIGURE_DEPENDS ${core_dir}/words/*/*.json)
add_custom_command(OUTPUT embedded_words.cpp
  COMMAND ${CMAKE_COMMAND} -DWORDS=${core_dir}/words -DOUTPUT=embedded_words.cpp
          -P ${core_dir}/cmake/EmbedWords.cmake
  DEPENDS ${word_files} ${core_dir}/cmake/EmbedWords.cmake
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(snakescope_cli STATIC ${sources} embedded_words.cpp)
snakescope_compile_by_folder(snakescope_cli ${sources})
target_link_libraries(snakescope_cli
  PUBLIC snakescope_check
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json Iconv::Iconv Threads::Threads ZLIB::ZLIB)

file(RELATIVE_PATH installed_page
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/snakescope/index.html)
configure_file(build_settings.hpp.in build_settings.hpp @ONLY)
target_include_directories(snakescope_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(snakescope main.cpp)
target_link_libraries(snakescope PRIVATE snakescope_cli)

# Loading the shared C++ runtime takes longer than solving an official input.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT SNAKESCOPE_SANITIZE)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static-libstdc++;-static-libgcc" SNAKESCOPE_HAS_STATIC_RUNTIME)
  if(SNAKESCOPE_HAS_STATIC_RUNTIME)
    target_link_options(snakescope PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endif()
