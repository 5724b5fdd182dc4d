idf_component_register(INCLUDE_DIRS include)

if(CONFIG_IDF_TARGET_ARCH_XTENSA)
    set(variant xtensa)
elseif(CONFIG_SOC_CPU_HAS_FPU)
    set(variant riscv-float)
else()
    set(variant riscv)
endif()

# On Xtensa it takes memcpy and 64-bit products from the C library, which every component is linked with.
add_prebuilt_library(stackstone_archive ${variant}/libstackstone.a)
target_link_libraries(${COMPONENT_LIB} INTERFACE stackstone_archive)
