/* A stand-in for the CUDA runtime that runs a kernel's threads one after another on the host, so
 * that the GPU library's own indexing, bodies and checks are tested where there is no GPU. */
#ifndef SAMEDRAW_HOST_CUDA_RUNTIME_H
#define SAMEDRAW_HOST_CUDA_RUNTIME_H

#include <algorithm>
#include <csetjmp>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#define SAMEDRAW_ON_HOST

// NOLINTBEGIN(bugprone-reserved-identifier)
#define __host__
#define __device__
#define __global__
#define __grid_constant__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __shared__ __attribute__((section("shared_memory")))

extern "C" __attribute__((weak)) char __start_shared_memory[], __stop_shared_memory[];

inline unsigned __dp4a(unsigned a, unsigned b, unsigned sum) {
    return sum + (a & 255) * (b & 255) + (a >> 8 & 255) * (b >> 8 & 255) +
           (a >> 16 & 255) * (b >> 16 & 255) + (a >> 24) * (b >> 24);
}

inline unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
    return static_cast<unsigned>((uint64_t{high} << 32 | low) << shift % 32 >> 32);
}

/* A block's threads each run up to the barrier, and then each again from the start. That serves a
 * kernel that only fills shared memory before its one barrier. */
inline std::jmp_buf *barrier = nullptr;

inline void __syncthreads() {
    if (barrier) {
        std::longjmp(*barrier, 1); // NOLINT(cert-err52-cpp)
    }
}
// NOLINTEND(bugprone-reserved-identifier)

enum cudaError_t {
    cudaSuccess,
    cudaErrorMemoryAllocation,
    cudaErrorInsufficientDriver,
    cudaErrorNoDevice,
    cudaErrorInvalidConfiguration
};
enum cudaMemoryType { cudaMemoryTypeUnregistered, cudaMemoryTypeDevice, cudaMemoryTypeManaged };
enum cudaMemcpyKind { cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost };
enum cudaDeviceAttr { cudaDevAttrMultiProcessorCount };
using cudaStream_t = struct CUstream_st *;

struct uint4 {
    unsigned x, y, z, w;
};

struct dim3 {
    unsigned x;
    dim3(unsigned size = 1) noexcept : x(size) {}
};

struct cudaLaunchConfig_t {
    dim3 gridDim, blockDim;
    cudaStream_t stream;
};

struct cudaPointerAttributes {
    cudaMemoryType type;
    int device;
};

inline dim3 gridDim, blockDim, blockIdx, threadIdx;

/* What tests may change. */
inline bool has_driver = true;
inline int current_device = 0;

struct allocation {
    size_t size;
    int device;
};
inline std::map<const char *, allocation> allocations;

/* A kernel on the default stream runs at once. On any other it runs as late as it may. */
inline std::map<cudaStream_t, std::vector<std::function<void()>>> queued;

inline cudaError_t cudaGetLastError() {
    return cudaSuccess;
}
inline cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
    for (const auto &kernel : std::exchange(queued[stream], {})) {
        kernel();
    }
    return cudaSuccess;
}
inline cudaError_t cudaDeviceSynchronize() {
    for (const auto &entry : queued) {
        cudaStreamSynchronize(entry.first);
    }
    return cudaSuccess;
}
inline const char *cudaGetErrorString(cudaError_t) {
    return "an error of the stand-in";
}

inline cudaError_t cudaGetDevice(int *device) {
    *device = current_device;
    return has_driver ? cudaSuccess : cudaErrorInsufficientDriver;
}

inline cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr, int) {
    *value = 2;
    return cudaSuccess;
}

inline cudaError_t cudaMalloc(void **pointer, size_t size) {
    *pointer = std::malloc(size);
    allocations[static_cast<char *>(*pointer)] = {size, current_device};
    return cudaSuccess;
}

inline cudaError_t cudaFree(void *pointer) {
    allocations.erase(static_cast<char *>(pointer));
    std::free(pointer);
    return cudaSuccess;
}

inline cudaError_t cudaMemcpy(void *to, const void *from, size_t size, cudaMemcpyKind) {
    std::memcpy(to, from, size);
    return cudaSuccess;
}

inline cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *found, const void *pointer) {
    *found = {cudaMemoryTypeUnregistered, -1};
    for (const auto &[start, block] : allocations) {
        if (pointer >= start && pointer < start + block.size) {
            *found = {cudaMemoryTypeDevice, block.device};
        }
    }
    return cudaSuccess;
}

inline void atomicMax(unsigned long long *word, unsigned long long value) {
    *word = std::max(*word, value);
}

inline bool stops_at_barrier(const std::function<void()> &thread) {
    std::jmp_buf here;
    barrier = &here;
    if (setjmp(here) != 0) { // NOLINT(cert-err52-cpp)
        barrier = nullptr;
        return true;
    }
    thread();
    barrier = nullptr;
    return false;
}

inline void run_block(const std::function<void()> &thread) {
    std::fill(__start_shared_memory, __stop_shared_memory, 0x5A);
    bool any_waits = false;
    for (threadIdx.x = 0; threadIdx.x < blockDim.x; threadIdx.x++) {
        any_waits |= stops_at_barrier(thread);
    }
    for (threadIdx.x = 0; any_waits && threadIdx.x < blockDim.x; threadIdx.x++) {
        thread();
    }
}

template <class... Parameters, class... Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *shape, void (*kernel)(Parameters...),
                               Arguments &&...arguments) {
    if (shape->gridDim.x >> 31 != 0) {
        return cudaErrorInvalidConfiguration;
    }
    queued[shape->stream].emplace_back([=, grid = shape->gridDim, block = shape->blockDim] {
        gridDim = grid;
        blockDim = block;
        for (blockIdx.x = 0; blockIdx.x < gridDim.x; blockIdx.x++) {
            run_block([&] { kernel(arguments...); });
        }
    });
    return cudaStreamSynchronize(nullptr);
}

#endif
