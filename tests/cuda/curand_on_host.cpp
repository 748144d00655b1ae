// cuRAND's own Philox and samplers, compiled for the CPU, and laid out as PyTorch lays them out.
// tests/python/write_known_replays.py runs it. Arguments: seed, the card's threads, and then
// (uniform | normal) (f32 | f64) count for each call. It prints a line a call, then the offset.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#define QUALIFIERS static inline
#include <cuda_runtime.h>
#include <curand_kernel.h>

static std::vector<double> one_round(curandStatePhilox4_32_10_t *state, bool normal, bool f32) {
    if (f32) {
        const float4 x = normal ? curand_normal4(state) : curand_uniform4(state);
        return {x.x, x.y, x.z, x.w};
    }
    const double2 x = normal ? curand_normal2_double(state) : curand_uniform2_double(state);
    return {x.x, x.y};
}

int main(int argc, char **argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    size_t offset = 0;
    for (size_t at = 2; at + 2 < words.size(); at += 3) {
        const bool normal = words[at] == "normal";
        const bool f32 = words[at + 1] == "f32";
        std::vector<double> out(std::stoul(words[at + 2]));
        const size_t threads = std::min(std::stoul(words[1]), (out.size() + 255) / 256 * 256);
        for (size_t thread = 0; thread < threads; thread++) {
            curandStatePhilox4_32_10_t state;
            curand_init(std::stoull(words[0]), thread, offset, &state);
            for (size_t place = thread; place < out.size();) {
                for (const double value : one_round(&state, normal, f32)) {
                    if (place < out.size()) {
                        out[place] = !normal && value == 1 ? 0 : value;
                    }
                    place += threads;
                }
            }
        }
        offset += 4 * ((out.size() - 1) / (threads * (f32 ? 4 : 2)) + 1);
        for (const double value : out) {
            std::printf("%.17g ", value);
        }
        std::printf("\n");
    }
    std::printf("%zu\n", offset);
}
