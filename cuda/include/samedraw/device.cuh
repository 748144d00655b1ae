/* A draw's values inside your own kernel: the CPU's bits, even under --use_fast_math.
 *
 *     __global__ void add_noise(const __grid_constant__ sdraw_draw noise, float *x) {
 *         const uint64_t i = uint64_t{blockIdx.x} * blockDim.x + threadIdx.x;
 *         float z;
 *         if (sdraw_device_read<SDRAW_NORMAL>(noise, i, &z)) {
 *             x[i] += z;
 *         }
 *     }
 *
 * Make the draw on the host, and pass it by value. Needs C++17. */
#ifndef SAMEDRAW_DEVICE_CUH
#define SAMEDRAW_DEVICE_CUH

#include <math.h>
#include <string.h>

#include <type_traits>

#include <samedraw/samedraw.h>

/* The bodies' macros neither see nor disturb those of the including file. */
#include <samedraw/detail/push_macros.h>

#include <samedraw/detail/cuda/value_reader.cuh>

#include <samedraw/detail/pop_macros.h>

namespace samedraw::detail {

template <sdraw_kind Kind, sdraw_engine Engine, class T>
__device__ __forceinline__ bool read_one(const sdraw_draw &draw, uint64_t position, T *out) {
    if constexpr (is_drawn(Engine, Kind)) {
        value_reader<Kind, Engine> reader(draw);
        uint64_t value;
        const bool valid = reader.read(position, &value);
        memcpy(static_cast<void *>(out), &value, sizeof *out);
        return valid;
    } else {
        return false;
    }
}

template <sdraw_kind Kind, class T>
__device__ __forceinline__ bool read_kind(const sdraw_draw &draw, uint64_t position, T *out) {
    if (draw.engine == SDRAW_ARS) {
        return read_one<Kind, SDRAW_ARS>(draw, position, out);
    }
    return draw.engine == SDRAW_PCG32 ? read_one<Kind, SDRAW_PCG32>(draw, position, out)
                                      : read_one<Kind, SDRAW_THREEFRY>(draw, position, out);
}

} // namespace samedraw::detail

/* Reads value `position`. `Kind` is the draw's, so that only that sampler is compiled; SDRAW_NORMAL
 * stands for every method. T is the C type of the draw's values, or __half or __nv_bfloat16.
 *
 * Returns false past the draw's end, for another kind or type, for an array that is not marked
 * on_device, and where a parameter in a device array is invalid. For a kind with a table, first
 * point the draw at the device's copy with sdraw_cuda_table_bind. */
template <sdraw_kind Kind, class T>
__device__ __forceinline__ bool sdraw_device_read(const sdraw_draw &draw, uint64_t position,
                                                  T *out) {
    namespace detail = samedraw::detail;
    const bool is_float = detail::is_float_type(draw.type);
    if (position >= draw.length || detail::size_of_type(draw.type) != sizeof(T) ||
        (is_float ? std::is_integral_v<T> && sizeof(T) != 2 : !std::is_integral_v<T>)) {
        return false;
    }
    for (int k = 0; draw.varies && k < draw.operand_count; k++) {
        if (draw.operands[k].varies && draw.operands[k].data && !draw.operands[k].on_device) {
            return false;
        }
    }
    if constexpr (Kind == SDRAW_NORMAL) {
        if (draw.kind == SDRAW_NORMAL_INVERSION) {
            return detail::read_kind<SDRAW_NORMAL_INVERSION>(draw, position, out);
        }
        if (draw.kind == SDRAW_NORMAL_ZIGGURAT) {
            return detail::read_kind<SDRAW_NORMAL_ZIGGURAT>(draw, position, out);
        }
    }
    return (detail::is_paired_kind(draw.kind) ? SDRAW_NORMAL : draw.kind) == Kind &&
           detail::read_kind<Kind>(draw, position, out);
}

#endif
