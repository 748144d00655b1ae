/* Picks the kernel for a job. */
#ifndef SAMEDRAW_DISPATCH_CUH
#define SAMEDRAW_DISPATCH_CUH

#include "kernels.cuh"

namespace samedraw::detail {

using kernel_function = void (*)(job);

template <sdraw_kind Kind, sdraw_engine Engine> kernel_function kernel_if_drawn() {
    if constexpr (is_drawn(Engine, Kind)) {
        return read_any<Kind, Engine>;
    } else {
        return nullptr;
    }
}

template <sdraw_kind Kind> kernel_function general_kernel(sdraw_engine engine) {
    switch (engine) {
    case SDRAW_THREEFRY:
        return kernel_if_drawn<Kind, SDRAW_THREEFRY>();
    case SDRAW_PCG32:
        return kernel_if_drawn<Kind, SDRAW_PCG32>();
    case SDRAW_ARS:
        return kernel_if_drawn<Kind, SDRAW_ARS>();
    default:
        return nullptr;
    }
}

/* Null for a kind that the GPU does not have. */
inline kernel_function general_kernel(const sdraw_draw &draw) {
    if (is_paired_kind(draw.kind)) {
        return general_kernel<SDRAW_NORMAL>(draw.engine);
    }
    switch (draw.kind) {
#define ELEMENTWISE(kind, ...)                                                                     \
    case kind:                                                                                     \
        return general_kernel<kind>(draw.engine);
#include "../src/samplers/rows.inc"
    default:
        return nullptr;
    }
}

template <sdraw_kind Kind, sdraw_engine Engine, sdraw_type... Types>
void offer_ranges(const sdraw_draw &draw, kernel_function *found) {
    if (draw.kind == Kind && draw.engine == Engine) {
        ((*found = draw.type == Types ? fill_range<Kind, Engine, Types> : *found), ...);
    }
}

template <sdraw_type... Types> void offer_pairs(const sdraw_draw &draw, kernel_function *found) {
    ((*found = draw.type == Types ? read_pairs<Types> : *found), ...);
}

inline kernel_function rounding_kernel(sdraw_engine engine) {
    if (engine == SDRAW_ARS) {
        return read_any<SDRAW_BITS, SDRAW_ARS, true>;
    }
    return engine == SDRAW_PCG32 ? read_any<SDRAW_BITS, SDRAW_PCG32, true>
                                 : read_any<SDRAW_BITS, SDRAW_THREEFRY, true>;
}

/* Also fills in the job's halves, if its kernel needs them. */
inline kernel_function choose_kernel(job &work) {
    const sdraw_draw &draw = work.draw;
    if (work.floats) {
        return rounding_kernel(draw.engine);
    }
    kernel_function found = general_kernel(draw);
    if (draw.varies || !is_one_range(&work.piece)) {
        return found;
    }
    if (has_halves(&draw) && split_in_halves(&draw, work.piece.origin, work.piece.total,
                                             size_of_type(draw.type), work.out, work.halves)) {
        offer_pairs<SDRAW_F32, SDRAW_F64, SDRAW_F16, SDRAW_BF16>(draw, &found);
    }
    offer_ranges<SDRAW_BITS, SDRAW_ARS, SDRAW_U32, SDRAW_U64>(draw, &found);
    offer_ranges<SDRAW_RANDOM, SDRAW_ARS, SDRAW_F32, SDRAW_F64, SDRAW_BF16>(draw, &found);
    offer_ranges<SDRAW_UNIFORM, SDRAW_ARS, SDRAW_F32, SDRAW_F64>(draw, &found);
    offer_ranges<SDRAW_NORMAL_ZIGGURAT, SDRAW_ARS, SDRAW_F32, SDRAW_F64, SDRAW_BF16>(draw, &found);
    offer_ranges<SDRAW_BERNOULLI, SDRAW_ARS, SDRAW_BOOL>(draw, &found);
    offer_ranges<SDRAW_BITS, SDRAW_THREEFRY, SDRAW_U32, SDRAW_U64>(draw, &found);
    offer_ranges<SDRAW_RANDOM, SDRAW_THREEFRY, SDRAW_F32, SDRAW_F64, SDRAW_BF16>(draw, &found);
    offer_ranges<SDRAW_UNIFORM, SDRAW_THREEFRY, SDRAW_F32, SDRAW_F64>(draw, &found);
    offer_ranges<SDRAW_NORMAL_INVERSION, SDRAW_THREEFRY, SDRAW_F32, SDRAW_F64>(draw, &found);
    offer_ranges<SDRAW_BERNOULLI, SDRAW_THREEFRY, SDRAW_BOOL>(draw, &found);
    offer_ranges<SDRAW_BITS, SDRAW_PCG32, SDRAW_U32>(draw, &found);
    offer_ranges<SDRAW_RANDOM, SDRAW_PCG32, SDRAW_F32, SDRAW_F64>(draw, &found);
    return found;
}

} // namespace samedraw::detail

#endif
