# Someone else's project. It fetches Snakescope from SNAKESCOPE_GIT if that is set, else finds it.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(SNAKESCOPE_GIT)
  include(FetchContent)
  FetchContent_Declare(snakescope GIT_REPOSITORY ${SNAKESCOPE_GIT} GIT_TAG ${SNAKESCOPE_COMMIT})
  FetchContent_MakeAvailable(snakescope)
else()
  find_package(snakescope 1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE snakescope::core)

# Links only if the library is position-independent.
add_library(plugin SHARED main.cpp)
target_link_libraries(plugin PRIVATE snakescope::core)
