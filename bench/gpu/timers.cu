/* What run.py times: our fills, cuRAND's Philox, and the card's two ceilings. Each returns seconds
 * a call, by the host's clock over calls queued back to back, as JAX is timed. */
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include <cuda_runtime.h>
#ifdef WITH_CURAND
#include <curand.h>
#endif

#include <samedraw/cuda.h>

namespace {

void require(bool good, const char *what) {
    if (!good) {
        std::fprintf(stderr, "%s failed: %s %s\n", what, sdraw_last_error(),
                     cudaGetErrorString(cudaGetLastError()));
        std::exit(1);
    }
}

template <class Fill> double seconds_of(uint64_t count, int calls, Fill fill) {
    void *out;
    require(cudaMalloc(&out, count * 8) == cudaSuccess, "cudaMalloc");
    require(fill(out) && cudaDeviceSynchronize() == cudaSuccess, "the first fill");
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < calls; i++) {
        require(fill(out), "a fill");
    }
    require(cudaDeviceSynchronize() == cudaSuccess, "the fills");
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    cudaFree(out);
    return taken.count() / calls;
}

constexpr unsigned chains = 8;
constexpr unsigned steps = 256;

/* Rotations and xors share one pipe. ThreeFry's additions can go to another. */
__global__ void rotate_and_xor(uint32_t *out) {
    uint32_t x[chains];
    for (unsigned k = 0; k < chains; k++) {
        x[k] = threadIdx.x * (2 * k + 1) + blockIdx.x;
    }
#pragma unroll
    for (unsigned step = 0; step < steps; step++) {
#pragma unroll
        for (unsigned k = 0; k < chains; k++) {
            x[k] = __funnelshift_l(x[k], x[k], 13) ^ x[(k + 3) % chains];
        }
    }
    uint32_t sum = 0;
    for (unsigned k = 0; k < chains; k++) {
        sum += x[k];
    }
    out[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}

} // namespace

extern "C" double time_samedraw(const char *name, const char *method, int type, const char *engine,
                                const double *params, uint64_t count, int calls) {
    sdraw_distribution distribution = {};
    require(sdraw_find(name, method, &distribution.kind) == SDRAW_OK, name);
    for (int k = 0; k < sdraw_describe(distribution.kind)->param_count; k++) {
        distribution.params[k] = sdraw_real(params[k]);
    }
    sdraw_rng rng;
    require(sdraw_find_engine(engine, &rng.engine) == SDRAW_OK &&
                sdraw_rng_seed(rng.engine, 42, &rng) == SDRAW_OK,
            engine);
    const auto as = static_cast<sdraw_type>(type);
    return seconds_of(count, calls, [&](void *out) {
        return sdraw_cuda_rng_fill(&rng, &distribution, as, 1, &count, out, nullptr) == SDRAW_OK;
    });
}

#ifdef WITH_CURAND
extern "C" double time_curand(bool normal, bool wide, uint64_t count, int calls) {
    curandGenerator_t philox;
    require(curandCreateGenerator(&philox, CURAND_RNG_PSEUDO_PHILOX4_32_10) ==
                CURAND_STATUS_SUCCESS,
            "cuRAND");
    const double seconds = seconds_of(count, calls, [&](void *out) {
        auto *f32 = static_cast<float *>(out);
        auto *f64 = static_cast<double *>(out);
        if (normal) {
            return CURAND_STATUS_SUCCESS ==
                   (wide ? curandGenerateNormalDouble(philox, f64, count, 0, 1)
                         : curandGenerateNormal(philox, f32, count, 0, 1));
        }
        return CURAND_STATUS_SUCCESS == (wide ? curandGenerateUniformDouble(philox, f64, count)
                                              : curandGenerateUniform(philox, f32, count));
    });
    curandDestroyGenerator(philox);
    return seconds;
}
#endif

extern "C" double bytes_written_a_second(uint64_t count, int calls) {
    return static_cast<double>(count * 8) / seconds_of(count, calls, [&](void *out) {
               return cudaMemsetAsync(out, 0x5A, count * 8) == cudaSuccess;
           });
}

extern "C" double rotations_and_xors_a_second(int calls) {
    const unsigned threads = 1U << 23;
    return 2.0 * chains * steps * threads / seconds_of(threads, calls, [&](void *out) {
               rotate_and_xor<<<threads / 256, 256>>>(static_cast<uint32_t *>(out));
               return cudaPeekAtLastError() == cudaSuccess;
           });
}
