# The system's Python comes first: it is the one that has the packaged numpy and scipy.
find_program(MSEQ_PYTHON python3 HINTS /usr/bin REQUIRED)

# Each test_*.py runs the programs as a user would. Each slow_*.py needs large packages, so only CI runs it.
file(GLOB scripts CONFIGURE_DEPENDS test_*.py slow_*.py)
foreach(script ${scripts})
    cmake_path(GET script STEM module)
    string(REGEX REPLACE "^test_" "" name ${module})
    add_test(NAME cli_${name} COMMAND ${MSEQ_PYTHON} -B -m unittest ${module}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT MSEQ_BUILD=${PROJECT_BINARY_DIR})
    if(module MATCHES "^slow_")
        set_tests_properties(cli_${name} PROPERTIES LABELS slow)
    endif()
endforeach()
