/* The device header in a user's unit, which is compiled with --use_fast_math. */
#include "harness.cuh"

#define BATCH 32 /* a name that the header uses too */
#include <samedraw/device.cuh>

static_assert(BATCH == 32);
#if defined(EACH) || defined(INLINE) || defined(pick_f64)
#error "device.cuh leaks its macros"
#endif

namespace {

template <sdraw_kind Kind, class T>
__global__ void read_each(const __grid_constant__ sdraw_draw draw, T *out) {
    const uint64_t i = uint64_t{blockIdx.x} * blockDim.x + threadIdx.x;
    T value;
    if (sdraw_device_read<Kind>(draw, i, &value)) {
        out[i] = value;
    }
}

const uint64_t length = 20001;

template <sdraw_kind Kind, class T> bytes read_in_kernel(const sdraw_draw &draw) {
    cudaLaunchConfig_t shape = {};
    shape.gridDim = dim3(length / BATCH + 1);
    shape.blockDim = dim3(BATCH);
    return read_guarded(draw.type, length, 0, [&](void *out) {
        return cudaLaunchKernelEx(&shape, read_each<Kind, T>, draw, static_cast<T *>(out));
    });
}

template <sdraw_kind Kind, class T>
void compare(sdraw_type type, double first, double second, const sdraw_table *table = nullptr) {
    subject = std::string("a user's kernel of ") + sdraw_describe(Kind)->name;
    const sdraw_distribution distribution = {Kind, {sdraw_real(first), sdraw_real(second)}, table};
    const on_device device(distribution);
    sdraw_state rng = sdraw_seed(7);
    sdraw_pcg32 pcg = sdraw_pcg32_seed(7, 1);
    (void)sdraw_pcg32_next_normal(&pcg);
    sdraw_rng ars = sdraw_default_rng(7);
    std::vector<sdraw_draw> draws(samedraw::detail::is_drawn(SDRAW_PCG32, Kind) ? 4 : 3);
    EXPECT_OK(sdraw_draw_from_state(&rng, &distribution, type, 1, &length, draws.data()));
    EXPECT_OK(sdraw_draw_from_key({7}, &distribution, type, 1, &length, &draws[1]));
    EXPECT_OK(sdraw_rng_draw(&ars, &distribution, type, 1, &length, &draws[2]));
    if (draws.size() == 4) {
        EXPECT_OK(sdraw_draw_from_pcg32(&pcg, &distribution, type, 1, &length, &draws[3]));
    }
    for (sdraw_draw &draw : draws) {
        const bytes expected = cpu_range(draw, 0, length);
        EXPECT_OK(sdraw_cuda_table_bind(device.table, &draw));
        EXPECT((read_in_kernel<Kind, T>(draw) == expected));
    }
}

} // namespace

void check_user_kernels() {
    compare<SDRAW_NORMAL, float>(SDRAW_F32, 1, 3);
    compare<SDRAW_NORMAL, float>(SDRAW_F32, 0, 1e-39); /* subnormal, which fast math would flush */
    compare<SDRAW_NORMAL, double>(SDRAW_F64, 1, 3);
    compare<SDRAW_UNIFORM, float>(SDRAW_F32, -1e-40, 1e-40);
    compare<SDRAW_UNIFORM, uint16_t>(SDRAW_F16, -1e-4, 1e-4);
    compare<SDRAW_GAMMA, float>(SDRAW_F32, 0.02, 1);
    compare<SDRAW_POISSON, int64_t>(SDRAW_I64, 50, 0);

    const double logits[] = {0.5, -2, 1};
    const uint64_t items = 3;
    const sdraw_param row = sdraw_array(SDRAW_F64, logits, 1, &items);
    sdraw_table *table = nullptr;
    EXPECT_OK(sdraw_table_new(SDRAW_CATEGORICAL, &row, &table));
    compare<SDRAW_CATEGORICAL, int64_t>(SDRAW_I64, 0, 0, table);
    sdraw_table_free(table);

    subject = "a user's kernel of the wrong kind or type";
    const sdraw_distribution normal = {SDRAW_NORMAL, {}, nullptr};
    sdraw_draw draw;
    EXPECT_OK(sdraw_draw_from_key({7}, &normal, SDRAW_F32, 1, &length, &draw));
    EXPECT((read_in_kernel<SDRAW_GAMMA, float>(draw) == bytes(4 * length, 0xA5)));
    EXPECT((read_in_kernel<SDRAW_NORMAL, double>(draw) == bytes(4 * length, 0xA5)));
}
