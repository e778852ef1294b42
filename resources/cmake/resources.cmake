# What is built into the programs: lessons, help, the web page's parts, and the translations.
set(root ${PROJECT_SOURCE_DIR})
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)

file(GLOB_RECURSE files CONFIGURE_DEPENDS ${root}/resources/lessons/* ${root}/resources/workloads/*
     ${root}/resources/help/* ${root}/resources/web/page.html ${root}/resources/web/player.js
     ${root}/resources/icons/*.png)
qt_add_resources(miettes-document files PREFIX / BASE ${root}/resources FILES ${files} OPTIONS --no-compress)

set(catalogues)
foreach(language en fr vi)
    set(catalogue ${generated}/miettes_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${root}/translations/miettes_${language}.ts
        COMMAND Qt6::lrelease -silent ${root}/translations/miettes_${language}.ts -qm ${catalogue} VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()

# Qt's own French is built in too, so that no package can be without it.
find_file(MIETTES_QTBASE_FR qtbase_fr.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT6_INSTALL_PREFIX} ${QT_HOST_PATH} ${CMAKE_PREFIX_PATH}
    PATH_SUFFIXES translations share/qt6/translations share/qt/translations)
configure_file(${MIETTES_QTBASE_FR} ${generated}/qtbase_fr.qm COPYONLY)
qt_add_resources(miettes-document translations PREFIX /translations BASE ${generated}
    FILES ${catalogues} ${generated}/qtbase_fr.qm OPTIONS --no-compress)

# `cmake --build build --target translations` brings the .ts files up to date with the source.
set(MIETTES_LUPDATE ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DROOT=${root} -DSCRATCH=${generated}
    CACHE INTERNAL "")
add_custom_target(translations COMMAND ${MIETTES_LUPDATE} -P ${root}/resources/cmake/lupdate.cmake VERBATIM)
