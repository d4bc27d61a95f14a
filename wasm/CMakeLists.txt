add_executable(snakescope_wasm convert.cpp game.cpp text.cpp judge.cpp)
target_link_libraries(snakescope_wasm PRIVATE snakescope_judge)
set_target_properties(snakescope_wasm PROPERTIES OUTPUT_NAME core)

# The page inlines core.wasm and instantiates it itself, so the glue never fetches anything.
target_link_options(snakescope_wasm PRIVATE
  -lembind --no-entry
  -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=web,worker
  -sINCOMING_MODULE_JS_API=instantiateWasm
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH)

# The page has a size budget, so all is built for size but what runs for every second or byte.
target_compile_options(snakescope_wasm PRIVATE -Oz)
target_compile_options(snakescope_judge PRIVATE -Oz)
target_compile_options(snakescope_core PRIVATE -Oz)
set_source_files_properties(../core/game/engine.cpp ../core/text/utf8.cpp ../core/text/locator.cpp
  TARGET_DIRECTORY snakescope_core PROPERTIES COMPILE_OPTIONS -O2)
