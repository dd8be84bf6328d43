find_library(MSEQ_NTL ntl REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
mseq_library(gf2 ${sources})
target_link_libraries(mseq_gf2 PRIVATE ntl)
target_compile_options(mseq_gf2 PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
mseq_kernels(mseq_gf2 kernels/arithmetic.cpp kernels/minimal.cpp)
# GCC must unroll the loops over a short residue completely, or it cannot keep the words in registers.
set_source_files_properties(kernels/arithmetic.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:--param=max-completely-peeled-insns=2000>)
mseq_embed(mseq_gf2 cyclotomic_factors data/cyclotomic-factors.txt)
mseq_embed(mseq_gf2 mersenne_exponents data/mersenne-exponents.txt)
