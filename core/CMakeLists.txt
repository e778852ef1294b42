file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(miettes-core STATIC ${sources})
add_library(Miettes::core ALIAS miettes-core)
set_target_properties(miettes-core PROPERTIES OUTPUT_NAME miettes EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(miettes-core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)

if(NOT MSVC)
    # Fused multiply-adds would make layouts differ between processors.
    target_compile_options(miettes-core PRIVATE -pedantic-errors -Wshadow -Wconversion -ffp-contract=off)
    target_link_libraries(miettes-core PRIVATE m)
endif()
# Recording is many small calls between files, which pay to inline. Fat objects keep the installed library usable by anyone.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_compile_options(miettes-core PRIVATE "$<$<CONFIG:Release>:-flto;-ffat-lto-objects;--param=max-inline-insns-auto=100;--param=inline-unit-growth=200>")
    target_link_options(miettes-core INTERFACE $<BUILD_INTERFACE:$<$<CONFIG:Release>:-flto=auto>>)
endif()
