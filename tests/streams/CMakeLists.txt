find_package(Boost REQUIRED)

mseq_test(streams mseq::streams Boost::boost)

add_executable(example_replications ${PROJECT_SOURCE_DIR}/examples/replications.cpp)
target_link_libraries(example_replications PRIVATE mseq::streams OpenMP::OpenMP_CXX)
