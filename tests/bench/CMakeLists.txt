find_library(GC_LIBRARY gc REQUIRED)
find_path(GC_INCLUDE_DIR gc.h REQUIRED)

add_executable(boehm-baseline boehm_baseline.c)
target_include_directories(boehm-baseline PRIVATE ${PROJECT_SOURCE_DIR}/core/src ${GC_INCLUDE_DIR})
target_link_libraries(boehm-baseline PRIVATE ${GC_LIBRARY})

add_executable(layout-bench layout_bench.c)
target_include_directories(layout-bench PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_link_libraries(layout-bench PRIVATE miettes-core m)

add_executable(miettes-bench main.cpp bench.cpp command_line_bench.cpp window_bench.cpp)
target_link_libraries(miettes-bench PRIVATE miettes-window)
miettes_share_headers(miettes-bench <QtWidgets>)
