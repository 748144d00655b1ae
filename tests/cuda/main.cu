/* Usage: check KNOWN_ANSWERS VALUES, where VALUES is how many of each case to compare with the CPU.
 */
#include <fstream>
#include <sstream>

#include "harness.cuh"

#ifdef SAMEDRAW_ON_HOST
/* The stand-in has two processors, and keeps the last launch's shape. */
static void check_that_ars_blocks_share_their_table() {
    subject = "the blocks of a launch";
    const size_t count = 1 << 17;
    const uint64_t shape[] = {count};
    sdraw_distribution uniform = {};
    uniform.kind = SDRAW_RANDOM;
    sdraw_rng rng = sdraw_default_rng(1);
    sdraw_draw draw;
    EXPECT_OK(sdraw_rng_draw(&rng, &uniform, SDRAW_F64, 1, shape, &draw));
    EXPECT(read_guarded(SDRAW_F64, count, 0, [&](char *out) {
               return sdraw_cuda_read(&draw, 0, count, out, nullptr);
           }) == cpu_range(draw, 0, count));
    const size_t table = 32 << 10;
    EXPECT(gridDim.x >= 2 && count * 8 / gridDim.x >= 4 * table);
}
#endif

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
    check_quantiles(values);
    check_bad_input();
    check_user_kernels();
#ifdef SAMEDRAW_ON_HOST
    check_that_ars_blocks_share_their_table();
#else
    if (values > 100000) { /* too slow under compute-sanitizer */
        check_streams();
    }
#endif
    std::printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
