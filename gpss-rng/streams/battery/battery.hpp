// The tests of the battery. Each takes a fresh stream, and `rounds` times its basic amount of data.
#pragma once

#include <cstddef>
#include <cstdint>

#include <mseq/bits.hpp>
#include <mseq/verify.hpp>

namespace mseq::streams {

TestResult test_frequency(Stream& stream, std::size_t rounds);
TestResult test_runs(Stream& stream, std::size_t rounds);
TestResult test_autocorrelation(Stream& stream, std::size_t rounds);
TestResult test_matrix_rank(Stream& stream, std::size_t rounds);
TestResult test_linear_complexity(Stream& stream, std::size_t rounds);

TestResult test_uniformity(Stream& stream, std::size_t rounds);
TestResult test_serial_tuples(Stream& stream, std::size_t rounds);
TestResult test_hamming_weights(Stream& stream, std::size_t rounds);
TestResult test_gaps(Stream& stream, std::size_t rounds);
TestResult test_birthday_spacings(Stream& stream, std::size_t rounds);
TestResult test_stream_correlation(Stream& stream, std::size_t rounds);

/// The bits of the next draws, the most significant of each first: a plain register's own sequence.
Bits draw_bits(Stream& stream, std::size_t draws);

/// Throws InputError for given uniforms.
void require_generator(const Source& source);

}  // namespace mseq::streams
