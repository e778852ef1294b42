# Sets choose_dll_reader to the code that tells file(GET_RUNTIME_DEPENDENCIES) how to read a Windows program.
# The tool is named in full, because installing may happen where the compiler is not on the PATH.
if(MSVC)
    get_filename_component(compiler_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
    get_filename_component(linker_folder "${CMAKE_LINKER}" DIRECTORY)
    find_program(MIETTES_DUMPBIN dumpbin REQUIRED HINTS ${compiler_folder} ${linker_folder})
    set(tool dumpbin)
    set(command ${MIETTES_DUMPBIN})
else()
    set(tool objdump)
    set(command ${CMAKE_OBJDUMP})
endif()
set(choose_dll_reader "
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL ${tool})
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${command}\")")
