# add_subdirectory() this folder, and link your program to the target `stackstone`.

if(PICO_PLATFORM MATCHES "riscv")
    set(variant riscv)
else()
    set(variant arm)
endif()

add_library(stackstone STATIC IMPORTED GLOBAL)
set_target_properties(stackstone PROPERTIES
    IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/${variant}/libstackstone.a
    INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/include
    # The SDK's 2 KiB is less than STACKSTONE_STACK_BYTES.
    INTERFACE_COMPILE_DEFINITIONS PICO_STACK_SIZE=0x1000)
