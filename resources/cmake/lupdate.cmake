# Updates the .ts files from the source. With -DCHECK=ON, it only fails if they are out of date.

# lupdate reads no .heap file, so their titles, notes and comments are first written out as source.
file(GLOB scenarios ${ROOT}/resources/lessons/*.heap ${ROOT}/resources/workloads/*.heap)
set(marked "")
foreach(scenario IN LISTS scenarios)
    file(READ ${scenario} text)
    string(REGEX REPLACE "\n(title|note|#) ([^\n]*)" "\nTR(\"lessons\", \"\\2\")" text "\n${text}")
    string(REGEX REPLACE "\n[^T\n][^\n]*" "" text "${text}")
    string(APPEND marked "${text}")
endforeach()
file(WRITE ${SCRATCH}/lesson_texts.cpp "${marked}")

file(GLOB_RECURSE sources ${ROOT}/core/src/*.[ch] ${ROOT}/app/*.cpp ${ROOT}/app/*.h)
list(APPEND sources ${SCRATCH}/lesson_texts.cpp)
foreach(language en fr vi)
    set(catalogue ${ROOT}/translations/miettes_${language}.ts)
    set(updated ${catalogue})
    if(CHECK)
        set(updated ${SCRATCH}/miettes_${language}.ts)
        file(COPY_FILE ${catalogue} ${updated})
    endif()
    set(extra "")
    if(language STREQUAL "en")
        set(extra -pluralonly)
    elseif(language STREQUAL "vi")
        set(extra ${ROOT}/translations/qt_texts.cpp)
    endif()
    execute_process(COMMAND ${LUPDATE} -silent -no-obsolete -locations none
        -tr-function-alias QT_TRANSLATE_NOOP+=TR,QT_TRANSLATE_N_NOOP+=TRN ${extra} ${sources} -ts ${updated}
        COMMAND_ERROR_IS_FATAL ANY)

    file(READ ${updated} messages)
    file(READ ${catalogue} before)
    string(REGEX MATCHALL "<source>" now "${messages}")
    string(REGEX MATCHALL "<source>" before "${before}")
    if(CHECK AND (messages MATCHES "type=\"unfinished\"" OR NOT now STREQUAL before))
        message(FATAL_ERROR "miettes_${language}.ts has missing, unfinished or unused messages. "
                            "Build the target `translations`, then finish them.")
    endif()
endforeach()
