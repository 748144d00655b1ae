/* The host's side of a read: check what can be checked without waiting, and launch. */
#include <algorithm>
#include <new>

#include <cuda_runtime.h>

#include <samedraw/cuda.h>

#include "dispatch.cuh"
#include "quantiles.cuh"

#define TRY(call)                                                                                  \
    if (const sdraw_status tried = (call); tried != SDRAW_OK)                                      \
    return tried

struct sdraw_cuda_table {
    const sdraw_table *original;
    void *copy;
};

namespace samedraw::detail {
namespace {

#include "../src/read/checks.h"
#include "../src/read/rounding_checks.h"

sdraw_status check_cuda(cudaError_t error, const char *doing) {
    if (error == cudaSuccess) {
        return SDRAW_OK;
    }
    (void)cudaGetLastError(); /* reported here, so not again at the caller's next check */
    const bool absent = error == cudaErrorInsufficientDriver || error == cudaErrorNoDevice;
    return sdraw_fail(error == cudaErrorMemoryAllocation ? SDRAW_ERROR_MEMORY : SDRAW_ERROR_DEVICE,
                      "%s: %s", absent ? "there is no GPU with a usable CUDA driver" : doing,
                      cudaGetErrorString(error));
}

sdraw_status require(const void *pointer, const char *name) {
    return pointer ? SDRAW_OK : sdraw_fail(SDRAW_ERROR_ARGUMENT, "%s is a null pointer", name);
}

sdraw_status check_pointer(const void *pointer, size_t alignment, int device, const char *name) {
    TRY(require(pointer, name));
    cudaPointerAttributes found;
    TRY(check_cuda(cudaPointerGetAttributes(&found, pointer), "CUDA cannot look up a pointer"));
    if (found.type != cudaMemoryTypeDevice && found.type != cudaMemoryTypeManaged) {
        return sdraw_fail(SDRAW_ERROR_DEVICE, "%s is in host memory, not on the GPU", name);
    }
    if (found.type == cudaMemoryTypeDevice && found.device != device) {
        return sdraw_fail(SDRAW_ERROR_DEVICE, "%s is on GPU %d, but the current device is %d", name,
                          found.device, device);
    }
    if ((reinterpret_cast<uintptr_t>(pointer) & (alignment - 1)) != 0) {
        return sdraw_fail(SDRAW_ERROR_ARGUMENT, "%s is not aligned to %zu bytes", name, alignment);
    }
    return SDRAW_OK;
}

sdraw_status check_array(const sdraw_draw &draw, const sdraw_operand &operand, const char *name,
                         const sdraw_cuda_options &options, int device) {
    const char *sampler = sdraw_describe(draw.kind)->name;
    if (!operand.varies) {
        return SDRAW_OK;
    }
    if (!operand.on_device) {
        return sdraw_fail(SDRAW_ERROR_DEVICE,
                          "%s: the array %s must be on the GPU, and marked on_device", sampler,
                          name);
    }
    const size_t size = size_of_type(operand.type);
    TRY(check_pointer(operand.data, size, device, name));
    for (int axis = 0; axis < draw.rank; axis++) {
        if ((static_cast<uint64_t>(operand.strides[axis]) & (size - 1)) != 0) {
            return sdraw_fail(SDRAW_ERROR_ARGUMENT,
                              "%s: the strides of %s must be multiples of %zu bytes", sampler, name,
                              size);
        }
    }
    if (!is_float_type(draw.type) && !options.invalid) {
        return sdraw_fail(SDRAW_ERROR_ARGUMENT,
                          "%s: integers cannot be NaN, so with %s on the GPU the options need "
                          "an `invalid` word",
                          sampler, name);
    }
    return SDRAW_OK;
}

sdraw_status check_arrays(const sdraw_draw &draw, const sdraw_cuda_options &options, int device) {
    const sdraw_kind_info *info = sdraw_describe(draw.kind);
    for (int k = 0; k < info->param_count; k++) {
        TRY(check_array(draw, draw.operands[k], info->params[k].name, options, device));
    }
    return options.invalid ? check_pointer(options.invalid, 8, device, "the invalid word")
                           : SDRAW_OK;
}

sdraw_status use_device_table(sdraw_draw &draw, const sdraw_cuda_table *table, int device) {
    if (!draw.table) {
        return SDRAW_OK;
    }
    if (!table || table->original != draw.table) {
        return sdraw_fail(
            SDRAW_ERROR_ARGUMENT,
            "%s: the GPU needs a copy of this draw's table, from sdraw_cuda_table_new",
            sdraw_describe(draw.kind)->name);
    }
    TRY(check_pointer(table->copy, 8, device, "the table"));
    draw.table = static_cast<const sdraw_table *>(table->copy);
    return SDRAW_OK;
}

job job_for(const sdraw_draw &draw, const box_plan &piece, void *out) {
    job work = {};
    work.draw = draw;
    work.piece = piece;
    work.out = static_cast<char *>(out);
    work.type = draw.type;
    if (piece.rank == 0) {
        work.piece.rank = 1;
        work.piece.steps[0] = 1;
    }
    return work;
}

/* Enough blocks to even out the end, and few enough that each thread's set-up is shared. `needed`
 * blocks would give each thread one chunk. An ARS block first fills a table as large as 8 chunks a
 * thread, so once every processor has a few blocks, they take up to 32 chunks before more start. */
unsigned blocks_for(sdraw_engine engine, uint64_t needed, uint64_t processors) {
    const uint64_t each = engine == SDRAW_ARS ? needed / processors / 32 : 64;
    return static_cast<unsigned>(std::min(needed, std::clamp<uint64_t>(each, 4, 64) * processors));
}

sdraw_status find_device(const sdraw_cuda_options &options, int *device, int *processors) {
    if (options.threads > most_threads) {
        return sdraw_fail(SDRAW_ERROR_ARGUMENT, "a block has at most %u threads, not %u",
                          most_threads, options.threads);
    }
    TRY(check_cuda(cudaGetDevice(device), "CUDA has no current device"));
    return check_cuda(cudaDeviceGetAttribute(processors, cudaDevAttrMultiProcessorCount, *device),
                      "CUDA cannot describe the device");
}

cudaLaunchConfig_t launch_shape(const sdraw_cuda_options &options, sdraw_engine engine,
                                uint64_t chunks, int processors) {
    const unsigned threads = options.threads ? options.threads : most_threads;
    const uint64_t needed = (chunks + threads - 1) / threads;
    const unsigned blocks = blocks_for(engine, needed, static_cast<uint64_t>(processors));
    cudaLaunchConfig_t shape = {};
    shape.gridDim = dim3(options.blocks ? options.blocks : blocks);
    shape.blockDim = dim3(threads);
    shape.stream = options.stream;
    return shape;
}

sdraw_status launch(job work, const sdraw_cuda_options *given) {
    const sdraw_draw &draw = work.draw;
    const box_plan &piece = work.piece;
    const sdraw_cuda_options options = given ? *given : sdraw_cuda_options{};
    if (!general_kernel(draw)) {
        return sdraw_fail(SDRAW_ERROR_ARGUMENT,
                          "%s: the GPU has only the samplers whose values stand alone, not vectors",
                          sdraw_describe(draw.kind)->name);
    }
    int device = 0;
    int processors = 1;
    TRY(find_device(options, &device, &processors));
    if (piece.total == 0) {
        return SDRAW_OK;
    }

    work.invalid = reinterpret_cast<unsigned long long *>(options.invalid);
    const auto size = static_cast<unsigned>(size_of_type(work.type));
    TRY(check_pointer(work.out, size, device, "the output"));
    if (work.states) {
        TRY(check_pointer(work.states, 8, device, "the chains' words"));
    }
    if (work.floats) {
        TRY(check_pointer(work.floats, 4, device, "x"));
    }
    TRY(check_arrays(draw, options, device));
    TRY(use_device_table(work.draw, options.table, device));

    const uint64_t chunks = chunks_of(piece.total, lead_of(work.out, size), size);
    const cudaLaunchConfig_t shape = launch_shape(options, draw.engine, chunks, processors);
    const kernel_function kernel = choose_kernel(work);
    return check_cuda(cudaLaunchKernelEx(&shape, kernel, work), "the kernel could not be launched");
}

sdraw_status check_draw(const sdraw_draw *draw) {
    TRY(require(draw, "draw"));
    return check_made(draw);
}

sdraw_status check_box(const sdraw_draw *draw, const sdraw_slice *box, box_plan *piece) {
    TRY(check_draw(draw));
    if (draw->rank > 0) {
        TRY(require(box, "box"));
    }
    return plan_box(draw, box, piece);
}

} // namespace
} // namespace samedraw::detail

using namespace samedraw::detail;

sdraw_status sdraw_cuda_read(const sdraw_draw *draw, uint64_t start, size_t count, void *out,
                             const sdraw_cuda_options *options) {
    TRY(check_draw(draw));
    TRY(check_range(start, count, draw->length, "the draw"));
    return launch(job_for(*draw, {start, count, 1, {count}, {1}}, out), options);
}

sdraw_status sdraw_cuda_read_box(const sdraw_draw *draw, const sdraw_slice *box, void *out,
                                 const sdraw_cuda_options *options) {
    box_plan piece = {};
    TRY(check_box(draw, box, &piece));
    return launch(job_for(*draw, piece, out), options);
}

sdraw_status sdraw_cuda_chains_read(const sdraw_draw *plan, const uint64_t *words, void *out,
                                    const sdraw_cuda_options *options) {
    TRY(check_draw(plan));
    if (plan->rank == 0 || !sdraw_describe_engine(plan->origin.engine)->counts_calls) {
        return sdraw_fail(SDRAW_ERROR_ARGUMENT, "the draw was not planned for chains");
    }
    if (plan->length > 0) {
        TRY(require(words, "words"));
    }
    const uint64_t row = plan->length / std::max<uint64_t>(plan->shape[0], 1);
    job work = job_for(*plan, {0, plan->length, 2, {plan->shape[0], row}, {row, 1}}, out);
    work.states = words;
    return launch(work, options);
}

sdraw_status sdraw_cuda_stochastic_round_box(const sdraw_draw *bits, const sdraw_slice *box,
                                             const float *x, sdraw_type type, void *out,
                                             const sdraw_cuda_options *options) {
    box_plan piece = {};
    TRY(check_box(bits, box, &piece));
    TRY(check_rounding(bits, x, piece.total, type, out));
    job work = job_for(*bits, piece, out);
    work.type = type;
    work.floats = reinterpret_cast<const uint32_t *>(x);
    return launch(work, options);
}

sdraw_status sdraw_cuda_quantiles(const sdraw_distribution *distribution, const sdraw_param *u,
                                  int rank, const uint64_t *shape, void *out,
                                  const sdraw_cuda_options *options) {
    const sdraw_cuda_options chosen = options ? *options : sdraw_cuda_options{};
    quantile_job work = {};
    work.out = static_cast<uint64_t *>(out);
    work.invalid = reinterpret_cast<unsigned long long *>(chosen.invalid);
    TRY(sdraw_plan_quantiles(distribution, u, rank, shape, &work.plan));
    const sdraw_draw &draw = work.plan.draw;
    int device = 0;
    int processors = 1;
    TRY(find_device(chosen, &device, &processors));
    if (draw.length == 0) {
        return SDRAW_OK;
    }
    TRY(check_pointer(out, 8, device, "the output"));
    TRY(check_array(draw, work.plan.u, "u", chosen, device));
    TRY(check_arrays(draw, chosen, device));
    /* These kernels fill no table first, as ThreeFry's do not. */
    const cudaLaunchConfig_t grid = launch_shape(chosen, SDRAW_THREEFRY, draw.length, processors);
    return check_cuda(cudaLaunchKernelEx(&grid, kernel_for_quantiles(draw.kind), work),
                      "the kernel could not be launched");
}

sdraw_status sdraw_cuda_rng_fill(sdraw_rng *rng, const sdraw_distribution *distribution,
                                 sdraw_type type, int rank, const uint64_t *shape, void *out,
                                 const sdraw_cuda_options *options) {
    sdraw_draw draw;
    TRY(sdraw_rng_draw(rng, distribution, type, rank, shape, &draw));
    const sdraw_status status = sdraw_cuda_read(&draw, 0, draw.length, out, options);
    if (status != SDRAW_OK) {
        sdraw_rng after = rng ? *rng : draw.origin;
        (void)sdraw_rng_advance(&after, rng ? 0 : sdraw_calls(draw.kind));
        sdraw_rng_undo(rng, &draw.origin, &after);
    }
    return status;
}

sdraw_status sdraw_cuda_fill(sdraw_state *rng, const sdraw_distribution *distribution,
                             sdraw_type type, int rank, const uint64_t *shape, void *out,
                             const sdraw_cuda_options *options) {
    TRY(require(distribution, "distribution"));
    const uint64_t calls = sdraw_calls(distribution->kind);
    sdraw_state first;
    TRY(sdraw_reserve(rng, calls, &first));
    sdraw_state copy = first;
    sdraw_draw draw;
    sdraw_status status = sdraw_draw_from_state(&copy, distribution, type, rank, shape, &draw);
    if (status == SDRAW_OK) {
        status = sdraw_cuda_read(&draw, 0, draw.length, out, options);
    }
    if (status != SDRAW_OK) {
        sdraw_give_back(rng, calls, first);
    }
    return status;
}

sdraw_status sdraw_cuda_pcg32_fill(sdraw_pcg32 *rng, const sdraw_distribution *distribution,
                                   sdraw_type type, int rank, const uint64_t *shape, void *out,
                                   const sdraw_cuda_options *options) {
    TRY(require(rng, "rng"));
    sdraw_pcg32 copy = *rng;
    sdraw_draw draw;
    TRY(sdraw_draw_from_pcg32(&copy, distribution, type, rank, shape, &draw));
    TRY(sdraw_cuda_read(&draw, 0, draw.length, out, options));
    *rng = copy;
    return SDRAW_OK;
}

sdraw_status sdraw_cuda_table_new(const sdraw_table *table, sdraw_cuda_table **out) {
    TRY(require(table, "table"));
    TRY(require(out, "out"));
    auto *made = new (std::nothrow) sdraw_cuda_table{table, nullptr};
    if (!made) {
        return sdraw_fail(SDRAW_ERROR_MEMORY, "there is no memory for a table");
    }
    cudaError_t error = cudaMalloc(&made->copy, table->bytes);
    error = error ? error : cudaMemcpy(made->copy, table, table->bytes, cudaMemcpyHostToDevice);
    /* cudaMemcpy may return while the copy is under way, and other streams do not wait for it. */
    error = error ? error : cudaStreamSynchronize(nullptr);
    if (error) {
        sdraw_cuda_table_free(made);
        return check_cuda(error, "the table could not be copied to the GPU");
    }
    *out = made;
    return SDRAW_OK;
}

sdraw_status sdraw_cuda_table_bind(const sdraw_cuda_table *table, sdraw_draw *draw) {
    TRY(check_draw(draw));
    int device;
    TRY(check_cuda(cudaGetDevice(&device), "CUDA has no current device"));
    return use_device_table(*draw, table, device);
}

void sdraw_cuda_table_free(sdraw_cuda_table *table) {
    if (table) {
        (void)cudaDeviceSynchronize(); /* a kernel may still be reading it */
        (void)cudaFree(table->copy);
        delete table;
    }
}
