# For a longer run: bin/paste_fuzzer -dict=tokens.dict -max_total_time=600 SCRATCH corpus/paste
enable_testing()

function(add_fuzzer name runs)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_include_directories(${name}_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/core)
  target_link_libraries(${name}_fuzzer PRIVATE snakescope_core)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)

  # Seeds given as files, not as a folder, leave libFuzzer nowhere to save what it finds:
  # every run starts alike, and the source tree stays as it is.
  file(GLOB seeds CONFIGURE_DEPENDS corpus/${name}/*)
  list(JOIN seeds "," seeds)
  add_test(NAME ${name}_fuzzer
    COMMAND ${name}_fuzzer -seed=3190 -runs=${runs} -max_len=512 -verbosity=0
            -dict=${CMAKE_CURRENT_SOURCE_DIR}/tokens.dict -seed_inputs=${seeds})
endfunction()

add_fuzzer(paste 8000)
add_fuzzer(link 60000)
