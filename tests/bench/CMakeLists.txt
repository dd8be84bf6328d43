# `bench` times the project beside its peers. It is no test: timings depend on the machine.
add_executable(bench main.cpp)
set_target_properties(bench PROPERTIES EXCLUDE_FROM_ALL ON)
target_include_directories(bench PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(bench PRIVATE MSEQ_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MSEQ_BIN_DIR="${PROJECT_BINARY_DIR}/bin")
target_link_libraries(bench PRIVATE mseq::gf2 fmt::fmt OpenMP::OpenMP_CXX)

target_sources(bench PRIVATE gf2.cpp)
target_link_libraries(bench PRIVATE ntl)
target_sources(bench PRIVATE streams.cpp)
target_link_libraries(bench PRIVATE mseq::streams)
set_source_files_properties(streams.cpp PROPERTIES COMPILE_OPTIONS -O3) # The Mersenne Twister needs it.
target_sources(bench PRIVATE lfsr.cpp)
target_link_libraries(bench PRIVATE mseq::lfsr fftw3)
target_sources(bench PRIVATE gpss.cpp)
target_link_libraries(bench PRIVATE mseq::gpss)
