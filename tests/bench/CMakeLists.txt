find_package(benchmark REQUIRED)

add_executable(core_bench core_bench.cpp heap_meter.cpp)
target_link_libraries(core_bench PRIVATE benchmark::benchmark_main)
add_executable(write_lap write_lap.cpp)
foreach(target core_bench write_lap)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/core)
  target_link_libraries(${target} PRIVATE snakescope_core)
endforeach()

foreach(baseline deque_and_grid scanning)
  add_executable(${baseline} ${baseline}.cpp)
  target_compile_features(${baseline} PRIVATE cxx_std_20)
endforeach()

add_custom_target(benchmarks DEPENDS core_bench write_lap deque_and_grid scanning)
