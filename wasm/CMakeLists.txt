# Two modules: `core` is inlined in the player, and `check` lies beside it until code is checked.
add_executable(core convert.cpp game.cpp text.cpp mistakes.cpp source.cpp
  ../core/source/detect.cpp ../core/source/patterns.cpp ../core/source/tokens.cpp)
file(GLOB check_sources CONFIGURE_DEPENDS check*.cpp)
add_executable(check convert.cpp ${check_sources})

# The page instantiates each module itself, so the glue never fetches anything.
foreach(module core check)
  target_link_libraries(${module} PRIVATE snakescope_judge)
  target_link_options(${module} PRIVATE
    -lembind --no-entry
    -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=web,worker
    -sINCOMING_MODULE_JS_API=instantiateWasm
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
    -sTEXTDECODER=2 -sWASM_BIGINT)
endforeach()
# Only `core` is size-bound: it gets the small allocator, and `check` is linked for speed.
target_link_options(core PRIVATE -sMALLOC=emmalloc)
target_link_options(check PRIVATE -O2)
target_link_libraries(check PRIVATE snakescope_check)
target_compile_options(snakescope_check PRIVATE -O2 -flto)

# The page has a size budget, so all is built for size but what runs for every second or byte.
# Emscripten 3.1 turns all inlining off wherever it sees -Oz, which is both larger and slower.
foreach(target core check snakescope_judge snakescope_core)
  target_compile_options(${target} PRIVATE -Oz -finline-functions -flto)
endforeach()
set(hot_sources judge/mistakes/simulator text/locator text/utf8 text/paste/scanner)
list(TRANSFORM hot_sources REPLACE ".+" "../core/\\0.cpp")
set_source_files_properties(${hot_sources} TARGET_DIRECTORY snakescope_core
  PROPERTIES COMPILE_OPTIONS -O2)
# Bulk memory clears a board in one instruction, but Emscripten 3.1 cannot link it with LTO.
set_source_files_properties(../core/game/engine.cpp TARGET_DIRECTORY snakescope_core
  PROPERTIES COMPILE_OPTIONS "-O3;-mbulk-memory;-fno-lto")
