# Compiles each folder of a target's sources as one unit. For many short files under the same large
# headers, that takes half the time. Private names must then differ within a folder.
function(snakescope_compile_by_folder target)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${SNAKESCOPE_COMPILE_BY_FOLDER} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
