/* Usage: check KNOWN_ANSWERS VALUES, where VALUES is how many of each case to compare with the CPU.
 */
#include <fstream>
#include <sstream>

#include "harness.cuh"

int main(int argc, char **argv) {
    int device;
    if (argc != 3 || cudaGetDevice(&device) != cudaSuccess) {
        std::puts(argc != 3 ? "usage: check KNOWN_ANSWERS VALUES"
                            : "There is no GPU with a usable CUDA driver.");
        return 1;
    }
    sdraw_settings settings = {};
    EXPECT_OK(sdraw_get_settings(&settings));
    std::printf("Comparing with the CPU's %s kernels.\n", settings.isa);

    std::ostringstream known_answers;
    known_answers << std::ifstream(argv[1]).rdbuf();
    const size_t values = std::strtoul(argv[2], nullptr, 10);
    check_samplers(known_answers.str(), values);
    check_chains();
    check_rounding();
    check_bad_input();
    check_user_kernels();
#ifndef SAMEDRAW_ON_HOST
    if (values > 100000) { /* too slow under compute-sanitizer */
        check_streams();
    }
#endif
    std::printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
