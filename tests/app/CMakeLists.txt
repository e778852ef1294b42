find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every suite, because linking Qt widgets many times is slow. Its argument picks one.
file(GLOB suites CONFIGURE_DEPENDS *_test.cpp ../cli/*_test.cpp)
add_executable(app_tests main.cpp desk.cpp printout.cpp shell.cpp solver.cpp ${suites})
set_target_properties(app_tests PROPERTIES AUTOMOC ON)
target_include_directories(app_tests PRIVATE .)
target_link_libraries(app_tests PRIVATE miettes-window miettes-commands Qt6::Test)
add_dependencies(app_tests miettes miettes-cli)
target_compile_definitions(app_tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_compile_options(app_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
miettes_share_headers(app_tests <QtWidgets> <QtTest>)

foreach(source IN LISTS suites)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME app_${name} COMMAND app_tests ${name} -o -,txt)
endforeach()
set_tests_properties(app_limits_test app_renderers_test PROPERTIES LABELS heavy)

add_test(NAME app_catalogues COMMAND ${MIETTES_LUPDATE} -DCHECK=ON -P ${PROJECT_SOURCE_DIR}/resources/cmake/lupdate.cmake)
