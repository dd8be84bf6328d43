# Libraries that several parts use. One that a single part needs is found in that part's CMakeLists.txt.
find_package(fmt REQUIRED)
if(MSEQ_QUICK_START)
    find_library(OpenMP_gomp_LIBRARY libgomp.a HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
endif()
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_path(MSEQ_HIGHWAY_INCLUDE hwy/highway.h REQUIRED) # Headers only: loading libhwy.so takes 5 ms.
