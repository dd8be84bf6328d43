#include <iostream>

#include <mseq/register.hpp>
#include <mseq/stream.hpp>
#include <mseq/verdict.hpp>

int main() {
    try {
        const auto f = mseq::Polynomial::parse("x^5+x^2+1");
        std::cout << to_string(f) << " is " << to_string(mseq::classify(f)) << '\n';
        std::cout << mseq::generate(mseq::Register(f), 31).to_string() << '\n';

        mseq::streams::Stream stream(/*seed=*/42);
        std::cout << stream.uniform() << '\n';
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
