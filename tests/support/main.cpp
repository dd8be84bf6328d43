#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>

int main(int argc, char** argv) {
    // Property tests are seeded, so a failure repeats. Set RC_PARAMS to try other cases.
    setenv("RC_PARAMS", "seed=1", 0);
    return doctest::Context(argc, argv).run();
}
