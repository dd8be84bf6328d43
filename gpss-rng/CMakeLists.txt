find_package(Boost REQUIRED) # Boost.Math, headers only

file(GLOB sources CONFIGURE_DEPENDS language/*.cpp runtime/*.cpp)
mseq_library(gpss ${sources})
target_link_libraries(mseq_gpss PUBLIC mseq::streams)
target_include_directories(mseq_gpss SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
# A vector load of two fields that were just stored one by one stalls the processor.
target_compile_options(mseq_gpss PRIVATE -fno-tree-slp-vectorize)
