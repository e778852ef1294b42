find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

add_library(miettes-core-support STATIC support.c)
target_include_directories(miettes-core-support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
# For the random generator, and the few tests of what miettes.h does not show.
target_include_directories(miettes-core-support PUBLIC ${PROJECT_SOURCE_DIR}/core/src)
target_compile_definitions(miettes-core-support PRIVATE RESOURCES="${PROJECT_SOURCE_DIR}/resources")
target_link_libraries(miettes-core-support PUBLIC miettes-invariants ${CMOCKA_LIBRARY})

file(GLOB tests CONFIGURE_DEPENDS *_test.c)
foreach(source IN LISTS tests)
    get_filename_component(name ${source} NAME_WE)
    add_executable(core_${name} ${source})
    target_link_libraries(core_${name} PRIVATE miettes-core-support)
    add_test(NAME core_${name} COMMAND core_${name})
endforeach()
