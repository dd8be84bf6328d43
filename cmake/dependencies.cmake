# Libraries that several parts use. One that a single part needs is found in that part's CMakeLists.txt.
find_package(fmt REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_path(MSEQ_HIGHWAY_INCLUDE hwy/highway.h REQUIRED) # Headers only: loading libhwy.so takes 5 ms.
