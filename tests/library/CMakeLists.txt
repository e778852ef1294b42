# Uses the core as another project would, once it is installed.
cmake_minimum_required(VERSION 3.21)
project(example C)

if(NOT TARGET Miettes::core)
    find_package(Miettes 1 REQUIRED)
endif()
add_executable(example example.c)
target_link_libraries(example PRIVATE Miettes::core)
