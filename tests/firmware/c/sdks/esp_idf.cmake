# Stands in for ESP-IDF, for `cmake -P`: prints the archive that the component chooses.
macro(idf_component_register)
endmacro()
macro(target_link_libraries)
endmacro()
macro(add_prebuilt_library name archive)
    execute_process(COMMAND ${CMAKE_COMMAND} -E echo_append ${archive})
endmacro()
include(${COMPONENT}/CMakeLists.txt)
