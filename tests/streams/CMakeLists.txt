find_package(Boost REQUIRED)

mseq_test(streams mseq::streams Boost::boost)

# With these features hidden, glibc's libm takes another code path, which rounds differently.
add_test(NAME streams_other_libm COMMAND test_streams --test-case=golden*)
set_tests_properties(streams_other_libm PROPERTIES ENVIRONMENT GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4)

add_executable(example_replications ${PROJECT_SOURCE_DIR}/examples/replications.cpp)
target_link_libraries(example_replications PRIVATE mseq::streams OpenMP::OpenMP_CXX)
