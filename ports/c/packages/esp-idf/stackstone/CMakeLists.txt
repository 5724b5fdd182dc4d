idf_component_register(INCLUDE_DIRS include)
add_prebuilt_library(stackstone_archive lib/libstackstone.a)
target_link_libraries(${COMPONENT_LIB} INTERFACE stackstone_archive)
