/* The stand-in runtime, for device.py. It is linked into the extension, and called through ctypes.
 */
#include <cuda_runtime.h>

extern "C" void *stand_in_allocate(size_t size) {
    void *memory;
    cudaMalloc(&memory, size);
    return memory;
}

extern "C" void stand_in_run(cudaStream_t stream) {
    cudaStreamSynchronize(stream);
}
