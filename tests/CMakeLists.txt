find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(test_support STATIC support/main.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC MSEQ_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(test_support PUBLIC -O1)
target_link_libraries(test_support PUBLIC doctest::doctest rapidcheck fmt::fmt)

# mseq_test(NAME LIBRARIES...) makes the program test_NAME from the .cpp files of the calling folder.
function(mseq_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
