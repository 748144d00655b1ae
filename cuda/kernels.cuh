/* Which thread writes what. Each takes 16 bytes of output at a time, in a grid-stride loop. */
#ifndef SAMEDRAW_KERNELS_CUH
#define SAMEDRAW_KERNELS_CUH

#include <inttypes.h>

#include "shared_aes.cuh"

namespace samedraw::detail {

#include "../src/read/box_plan.h"
#include "../src/samplers/stochastic_round.h"

constexpr unsigned most_threads = 256;

struct job {
    sdraw_draw draw;
    box_plan piece;
    char *out;
    sdraw_type type; /* of `out` */
    unsigned long long *invalid;
    const uint64_t *states; /* for a draw over chains, whose piece has an axis for its rows */
    const uint32_t *floats; /* to be rounded, by a draw of bits */
    half_range halves[2];   /* for read_pairs */
};

/* Sixteen bytes of values, gathered in registers. */
struct alignas(16) chunk {
    uint64_t low, high;

    MEMBER void set(unsigned slot, unsigned size, uint64_t value) {
        const uint64_t placed = value << (slot * size % 8 * 8);
        low |= slot * size < 8 ? placed : 0;
        high |= slot * size < 8 ? 0 : placed;
    }

    MEMBER uint64_t get(unsigned slot, unsigned size) const {
        return (slot * size < 8 ? low : high) >> (slot * size % 8 * 8);
    }
};

INLINE void store_value(char *to, unsigned size, uint64_t value) {
    if (size == 8) {
        *reinterpret_cast<uint64_t *>(to) = value;
    } else if (size == 4) {
        *reinterpret_cast<uint32_t *>(to) = static_cast<uint32_t>(value);
    } else if (size == 2) {
        *reinterpret_cast<uint16_t *>(to) = static_cast<uint16_t>(value);
    } else {
        *reinterpret_cast<uint8_t *>(to) = static_cast<uint8_t>(value);
    }
}

/* Room for `count` values. Its chunks start `lead` values before `out`, and every 16 bytes after.
 */
class destination {
  public:
    MEMBER destination(char *to, uint64_t values, unsigned value_size, uint64_t lead)
        : out(to), count(values), size(value_size) {
        const bool is_aligned = (reinterpret_cast<uintptr_t>(out) - lead * size) % 16 == 0;
        whole_end = is_aligned && count >= 16 / size ? count - 16 / size + 1 : 0;
    }

    /* The chunk's first value is out[index], where `index` may have wrapped below 0. */
    MEMBER void store(uint64_t index, const chunk &values) const {
        if (index < whole_end) {
            *reinterpret_cast<chunk *>(out + index * size) = values;
            return;
        }
#pragma unroll 1
        for (unsigned slot = 0; slot < 16 / size; slot++) {
            if (index + slot < count) {
                store_value(out + (index + slot) * size, size, values.get(slot, size));
            }
        }
    }

  private:
    char *out;
    uint64_t count;
    unsigned size;
    uint64_t whole_end; /* chunks from an index below this take one store */
};

/* Values that would lie between the 16-byte boundary before `out`, and `out`. */
INLINE unsigned lead_of(const char *out, unsigned size) {
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a draw of an unknown type is refused first
    return static_cast<unsigned>(reinterpret_cast<uintptr_t>(out) % 16) / size;
}

INLINE uint64_t chunks_of(uint64_t count, unsigned lead, unsigned size) {
    return ((count + lead) * size + 15) / 16;
}

static __device__ __forceinline__ uint64_t first_chunk() {
    return uint64_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

static __device__ __forceinline__ uint64_t chunk_stride() {
    return uint64_t{gridDim.x} * blockDim.x;
}

INLINE uint64_t position_in(const box_plan &piece, uint64_t index, uint64_t *left_in_row) {
    uint64_t position = piece.origin;
    *left_in_row = UINT64_MAX;
    for (int axis = piece.rank - 1; axis > 0; axis--) {
        const uint64_t along = index % piece.counts[axis];
        *left_in_row = axis == piece.rank - 1 ? piece.counts[axis] - along : *left_in_row;
        position += along * piece.steps[axis];
        index /= piece.counts[axis];
    }
    return position + index * piece.steps[0];
}

/* Any piece, type and parameters. */
template <sdraw_kind Kind, sdraw_engine Engine, bool Rounds = false>
__global__ void __launch_bounds__(most_threads, 1) read_any(const __grid_constant__ job work) {
    share_tables<Engine>();
    value_reader<Kind, Engine> reader(work.draw);
    const box_plan &piece = work.piece;
    const auto size = static_cast<unsigned>(size_of_type(work.type));
    const unsigned slots = 16 / size;
    const unsigned lead = lead_of(work.out, size);
    const uint64_t chunks = chunks_of(piece.total, lead, size);
    const destination out(work.out, piece.total, size, lead);
    for (uint64_t at = first_chunk(); at < chunks; at += chunk_stride()) {
        const uint64_t index = at * slots - lead;
        chunk values = {};
        uint64_t position = 0;
        uint64_t left_in_row = 0;
#pragma unroll 1
        for (unsigned slot = at == 0 ? lead : 0; slot < slots && index + slot < piece.total;
             slot++) {
            if (left_in_row == 0) {
                position = position_in(piece, index + slot, &left_in_row);
                if (Engine != SDRAW_PCG32 && work.states) {
                    reader.enter_row(work.states, piece.counts[1], position);
                }
            }
            uint64_t value;
            if (!reader.read(position, &value) && work.invalid) {
                atomicMax(work.invalid, position + 1);
            }
            if constexpr (Rounds) {
                value = stochastic_half(work.type, work.floats[index + slot],
                                        static_cast<uint32_t>(value));
            }
            values.set(slot, size, value);
            position += piece.steps[piece.rank - 1];
            left_in_row--;
        }
        out.store(index, values);
    }
}

/* A range with scalar parameters, for samplers so cheap that read_any's tests would show. A
 * thread's group of values starts at a multiple of their number, so the compiler knows what they
 * share. */
template <sdraw_kind Kind, sdraw_engine Engine, sdraw_type Type>
__global__ void __launch_bounds__(most_threads, 2) fill_range(const __grid_constant__ job work) {
    share_tables<Engine>();
    value_reader<Kind, Engine, Type> reader(work.draw);
    const auto size = static_cast<unsigned>(size_of_type(Type));
    const unsigned slots = 16 / size;
    const bool of_words = Engine == SDRAW_ARS && (Kind == SDRAW_RANDOM || Kind == SDRAW_UNIFORM);
    const unsigned group = of_words && slots < 4 ? 4 : slots;
    const uint64_t origin = work.piece.origin;
    const uint64_t end = (origin + work.piece.total + group - 1) / group;
    const destination out(work.out, work.piece.total, size, origin);
    for (uint64_t at = origin / group + first_chunk(); at < end; at += chunk_stride()) {
        reader.forget();
#pragma unroll
        for (unsigned first = 0; first < group; first += slots) {
            chunk values = {};
#pragma unroll
            for (unsigned slot = 0; slot < slots; slot++) {
                uint64_t value;
                reader.read(at * group | (first + slot), &value);
                values.set(slot, size, value);
            }
            out.store(at * group + first - origin, values);
        }
    }
}

/* ThreeFry's Box-Muller with scalar parameters, where a range needs both halves of its pairs. */
template <sdraw_type Type>
__global__ void __launch_bounds__(most_threads) read_pairs(const __grid_constant__ job work) {
    value_reader<SDRAW_NORMAL, SDRAW_THREEFRY, Type> reader(work.draw);
    const half_range &sine = work.halves[0];
    const half_range &cosine = work.halves[1];
    const auto size = static_cast<unsigned>(size_of_type(Type));
    const unsigned slots = 16 / size;
    const destination sines_out(sine.out, sine.end - sine.start, size, sine.start);
    const destination cosines_out(cosine.out, cosine.end, size, 0);
    for (uint64_t at = first_chunk(); at < chunks_of(sine.end, 0, size); at += chunk_stride()) {
        chunk sines = {};
        chunk cosines = {};
#pragma unroll
        for (unsigned slot = 0; slot < slots; slot++) {
            uint64_t values[2];
            reader.read_pair(at * slots | slot, &values[0], &values[1]);
            sines.set(slot, size, values[0]);
            cosines.set(slot, size, values[1]);
        }
        sines_out.store(at * slots - sine.start, sines);
        cosines_out.store(at * slots, cosines);
    }
}

} // namespace samedraw::detail

#endif
