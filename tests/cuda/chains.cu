/* Draws over chains, and stochastic rounding: each against the CPU. */
#include <algorithm>

#include "harness.cuh"

namespace {

void compare_chains(sdraw_engine engine, const sdraw_distribution &distribution, uint64_t row) {
    const uint64_t shape[] = {7, row};
    uint64_t words[7 * SDRAW_MAX_WORDS];
    sdraw_chains chains = {engine, SDRAW_F32, 7, words, nullptr};
    sdraw_rng parent;
    EXPECT_OK(sdraw_rng_seed(engine, row, &parent));
    EXPECT_OK(sdraw_rng_split(&parent, &chains));
    EXPECT_OK(sdraw_chains_advance(&chains, &row, 1));
    const device_buffer copy(bytes_of(words, sizeof words));

    const on_device device(distribution);
    sdraw_draw plan;
    if (!EXPECT_OK(sdraw_chains_plan(&chains, &device.distribution, SDRAW_DEFAULT_TYPE, 2, shape,
                                     &plan))) {
        return;
    }
    bytes expected(plan.length * sdraw_type_size(plan.type));
    EXPECT_OK(sdraw_chains_fill(&chains, &distribution, plan.type, 2, shape, expected.data()));
    const sdraw_cuda_options options = device.options(2, 17);
    EXPECT(expected == read_guarded(plan.type, plan.length, row % 4, [&](void *out) {
               return sdraw_cuda_chains_read(&plan, copy.data<uint64_t>(), out, &options);
           }));
    if (row > 0) {
        const device_buffer out(expected);
        EXPECT(sdraw_cuda_chains_read(&plan, words, out.data(), &options) == SDRAW_ERROR_DEVICE);
    }
}

/* Parameters that every sampler takes, the first with a value for each chain if `varies`. */
void compare_sampler(sdraw_engine engine, sdraw_kind kind, bool varies) {
    const sdraw_kind_info *info = sdraw_describe(kind);
    const uint64_t column[] = {7, 1};
    const double weights[] = {1, 2, 3, 4, 5, 6, 7};
    double firsts[7];
    sdraw_distribution distribution = {kind, {}, nullptr};
    for (int k = info->param_count - 1; k >= 0; k--) {
        const double value = info->params[k].max <= 1 ? 0.25 : 101 + k;
        distribution.params[k] = sdraw_real(value);
        std::fill_n(firsts, 7, value);
    }
    if (varies && info->param_count > 0) {
        firsts[3] = firsts[3] > 1 ? 100 : 0.5;
        distribution.params[0] = sdraw_array(SDRAW_F64, firsts, 2, column);
    }
    sdraw_table *table = nullptr;
    if (info->table) {
        const sdraw_param values = sdraw_array(SDRAW_F64, weights, 1, column);
        EXPECT_OK(sdraw_table_new(kind, &values, &table));
    }
    distribution.table = table;
    subject = std::string(info->name) + " over chains";
    for (const uint64_t row : {0U, 1U, 2U, 37U}) {
        compare_chains(engine, distribution, row);
    }
    sdraw_table_free(table);
}

/* The floats are random bits, so NaNs, subnormals and overflows are among them. */
void compare_rounding(sdraw_engine engine, sdraw_type type) {
    subject = "stochastic rounding";
    const sdraw_distribution words = {SDRAW_BITS, {}, nullptr};
    const uint64_t shape[] = {100000, 100000};
    const sdraw_slice box[] = {{99999, 41, -3}, {5, 101, 1}};
    const uint64_t count = box[0].count * box[1].count;
    sdraw_rng rng;
    sdraw_draw bits;
    std::vector<float> x(count);
    EXPECT_OK(sdraw_rng_seed(engine, 1, &rng));
    EXPECT_OK(sdraw_rng_fill(&rng, &words, SDRAW_U32, 1, &count, x.data()));
    EXPECT_OK(sdraw_rng_draw(&rng, &words, SDRAW_U32, 2, shape, &bits));
    bytes expected(2 * count);
    EXPECT_OK(sdraw_stochastic_round_box(&bits, box, x.data(), type, expected.data()));
    const device_buffer floats(bytes_of(x.data(), 4 * count));
    EXPECT(expected == read_guarded(type, count, 3, [&](void *out) {
               return sdraw_cuda_stochastic_round_box(&bits, box, floats.data<float>(), type, out,
                                                      nullptr);
           }));
}

} // namespace

void check_chains() {
    for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
        const sdraw_kind_info *info = sdraw_describe(static_cast<sdraw_kind>(kind));
        for (const sdraw_engine engine : {SDRAW_THREEFRY, SDRAW_ARS}) {
            if (!info->vector && (info->engines >> engine & 1)) {
                compare_sampler(engine, static_cast<sdraw_kind>(kind), false);
                compare_sampler(engine, static_cast<sdraw_kind>(kind), true);
            }
        }
    }
}

void check_rounding() {
    for (const sdraw_engine engine : {SDRAW_THREEFRY, SDRAW_PCG32, SDRAW_ARS}) {
        compare_rounding(engine, SDRAW_F16);
        compare_rounding(engine, SDRAW_BF16);
    }
}
