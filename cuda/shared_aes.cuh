/* ARS's first table, in shared memory. Each of a warp's threads has a copy in a bank of its own, so
 * that 32 lookups take one cycle. Users' own kernels read the plain tables. */
#ifndef SAMEDRAW_SHARED_AES_CUH
#define SAMEDRAW_SHARED_AES_CUH

#include <stdint.h>

#include <cuda_runtime.h>

namespace samedraw::detail {

constexpr unsigned banks = 32;
alignas(16) static __shared__ uint32_t shared_aes[256 * banks];

/* A dot product picks the byte and scales it in one instruction, and not on the busy pipe. */
[[maybe_unused]] static __device__ __forceinline__ uint32_t shared_mixed_byte(uint32_t word,
                                                                              unsigned row) {
    const unsigned offset = __dp4a(word, 4 * banks << 8 * row, threadIdx.x % banks * 4);
    const uint32_t entry =
        *reinterpret_cast<const uint32_t *>(reinterpret_cast<const char *>(shared_aes) + offset);
    return __funnelshift_l(entry, entry, 8 * row);
}

} // namespace samedraw::detail

#if defined(__CUDA_ARCH__) || !defined(__CUDACC__) /* not in nvcc's pass for the host */
#define SDRAW_MIXED_BYTE shared_mixed_byte
#endif

#include "value_reader.cuh"

namespace samedraw::detail {

/* Every thread of a block calls this before its first value. */
template <sdraw_engine Engine> __device__ __forceinline__ void share_tables() {
    if constexpr (Engine == SDRAW_ARS) {
#pragma unroll 8
        for (unsigned i = threadIdx.x; i < 256 * banks / 4; i += blockDim.x) {
            const uint32_t entry = aes_table(0)[i / (banks / 4)];
            reinterpret_cast<uint4 *>(shared_aes)[i] = {entry, entry, entry, entry};
        }
        __syncthreads();
    }
}

} // namespace samedraw::detail

#endif
