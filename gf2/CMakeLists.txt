find_library(MSEQ_NTL ntl REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
mseq_library(gf2 ${sources})
target_link_libraries(mseq_gf2 PRIVATE ntl)
