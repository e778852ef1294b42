# Installs Qt's shared libraries and plug-ins beside the programs. On macOS, Qt's own tool does that. It
# does not serve Linux in Qt 6.4, nor a cross-build, so there CMake follows the dependencies itself.
get_filename_component(plugin_folder ${QT6_INSTALL_PLUGINS} ABSOLUTE BASE_DIR ${QT6_INSTALL_PREFIX})

if(APPLE)
    # Left to itself, macdeployqt also takes plug-ins that are not needed, and Homebrew's do not all resolve.
    foreach(plugin libqcocoa.dylib libqoffscreen.dylib)
        file(REAL_PATH ${plugin_folder}/platforms/${plugin} original)
        install(FILES ${original} DESTINATION ${contents}/PlugIns/platforms)
    endforeach()
    file(WRITE ${PROJECT_BINARY_DIR}/bundle/qt.conf "[Paths]\nPlugins = PlugIns\n")
    install(FILES ${PROJECT_BINARY_DIR}/bundle/qt.conf DESTINATION ${contents}/Resources)
    find_program(MIETTES_MACDEPLOYQT macdeployqt REQUIRED HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
    set_target_properties(miettes miettes-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
    # These come last, because any later change to the bundle would break its signature.
    install(CODE "
        set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/miettes.app\")
        execute_process(COMMAND \"${MIETTES_MACDEPLOYQT}\" \"\${bundle}\" -no-plugins
                                \"-libpath=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS}\"
                                \"-executable=\${bundle}/Contents/MacOS/miettes-cli\"
                                \"-executable=\${bundle}/Contents/PlugIns/platforms/libqcocoa.dylib\"
                                \"-executable=\${bundle}/Contents/PlugIns/platforms/libqoffscreen.dylib\"
                        COMMAND_ERROR_IS_FATAL ANY)
        set(processors \"${CMAKE_OSX_ARCHITECTURES}\")
        execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/resources/scripts/seal-bundle\" \"\${bundle}\"
                                \"${CMAKE_OSX_DEPLOYMENT_TARGET}\" \${processors}
                        COMMAND_ERROR_IS_FATAL ANY)")
    return()
endif()

if(WIN32)
    set(wanted platforms/qwindows.dll)
    set(MIETTES_DLL_FOLDERS "" CACHE STRING "Where else the compiler's DLLs are")
    get_filename_component(compiler_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
    set(folders $<TARGET_FILE_DIR:Qt6::Core> ${compiler_folder} ${MIETTES_DLL_FOLDERS})
    set(libraries ${CMAKE_INSTALL_BINDIR})
    set(filter [[PRE_INCLUDE_REGEXES "^lib" "^zlib" "^icu[a-z]+[0-9]" PRE_EXCLUDE_REGEXES ".*"]])
    # Qt's own are named, because CMake looks for DLLs in lower case, and so misses them in a cross-build.
    foreach(module Core Gui Widgets Svg)
        if(TARGET Qt6::${module})
            install(FILES $<TARGET_FILE:Qt6::${module}> TYPE BIN)
            string(APPEND shipped " \"$<TARGET_FILE:Qt6::${module}>\"")
        endif()
    endforeach()
    include(${CMAKE_CURRENT_LIST_DIR}/dll_reader.cmake)
    install(CODE "${choose_dll_reader}")
    if(MSVC)
        set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT programs)
        include(InstallRequiredSystemLibraries)
    endif()
else()
    # Export draws offscreen. Without the input contexts, accents and Vietnamese cannot be typed.
    set(wanted platforms/libqxcb.so platforms/libqoffscreen.so
               platforminputcontexts/libcomposeplatforminputcontextplugin.so
               platforminputcontexts/libibusplatforminputcontextplugin.so)
    if(EXISTS ${plugin_folder}/platformthemes/libqgtk3.so) # it tells whether a GTK desktop is dark
        list(APPEND wanted platformthemes/libqgtk3.so)
    endif()
    set(libraries ${CMAKE_INSTALL_LIBDIR}/ramasse-miettes)
    # The rest belongs to the desktop: its C library, X11, fonts, graphics drivers and D-Bus.
    set(filter [[PRE_INCLUDE_REGEXES "^lib(Qt6|icu|double-conversion|pcre2-16|md4c|b2|gomp|xcb-(icccm|image|keysyms|render-util|util|cursor))"
                 PRE_EXCLUDE_REGEXES ".*"]])
    file(RELATIVE_PATH to_libraries /${CMAKE_INSTALL_BINDIR} /${libraries})
    set_target_properties(miettes miettes-cli PROPERTIES INSTALL_RPATH "$ORIGIN/${to_libraries}")
    # Unlike RUNPATH, RPATH also serves the libraries' own dependencies.
    set_property(TARGET miettes miettes-cli APPEND PROPERTY LINK_OPTIONS -Wl,--disable-new-dtags)
    file(WRITE ${PROJECT_BINARY_DIR}/bundle/qt.conf "[Paths]\nPlugins = ${to_libraries}\n")
    install(FILES ${PROJECT_BINARY_DIR}/bundle/qt.conf TYPE BIN)
endif()

foreach(plugin IN LISTS wanted)
    get_filename_component(kind ${plugin} DIRECTORY)
    install(FILES ${plugin_folder}/${plugin} DESTINATION ${libraries}/${kind})
    string(APPEND shipped " \"${plugin_folder}/${plugin}\"")
endforeach()

install(CODE "
    set(folders \"${folders}\")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES \"$<TARGET_FILE:miettes>\" \"$<TARGET_FILE:miettes-cli>\"
        MODULES ${shipped} DIRECTORIES \${folders} ${filter} RESOLVED_DEPENDENCIES_VAR found
        CONFLICTING_DEPENDENCIES_PREFIX found_twice)
    file(INSTALL \${found} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${libraries}\" FOLLOW_SYMLINK_CHAIN)")
