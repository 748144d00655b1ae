/* One thread's reader: the CPU's sampler bodies, run on a batch of one value. */
#ifndef SAMEDRAW_VALUE_READER_CUH
#define SAMEDRAW_VALUE_READER_CUH

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include <samedraw/samedraw.h>

#include "../src/base/table_layout.h"

namespace samedraw::detail {

#include "lanes.cuh"

#include "../src/engines/offers.h"
#include "../src/engines/pcg32/jump.h"
#include "../src/read/chain_row.h"
#include "../src/read/halves.h"
#include "../src/samplers/bodies.h"
#include "../src/samplers/output.h"
#include "../src/samplers/rules.h"

template <sdraw_kind Kind> struct kernel_of;

#define KERNEL_OF(kind, preparer, sampler, columns_used, yielded, ...)                             \
    template <> struct kernel_of<kind> {                                                           \
        static constexpr int column_count = columns_used;                                          \
        static constexpr yield yields = yielded;                                                   \
        static MEMBER void prepare(const batch *b, columns c) {                                    \
            preparer(b, c);                                                                        \
        }                                                                                          \
        static MEMBER void sample(const batch *b, columns c, vf64 *out) {                          \
            sampler(b, c, out);                                                                    \
        }                                                                                          \
    };

/* Its "sampler" gets the standard normal in `out`. It serves PCG32's method "pairs" too. */
BODY void scale_in_place(const batch *b, columns c, vf64 *out) {
    scale_normals(b, c, out, out);
}

KERNEL_OF(SDRAW_NORMAL, prepare_typed_pair, scale_in_place, 2, YIELDS_F32_OR_F64, )
#define ELEMENTWISE KERNEL_OF
#include "../src/samplers/rows.inc"

/* Whether a draw can have this engine and kind. The engine is a template argument so that a kernel
 * carries only its own engine's code. */
MEMBER constexpr bool is_drawn(sdraw_engine engine, sdraw_kind kind) {
    if (engine == SDRAW_PCG32) {
        return PCG32_HAS(kind) && kind != SDRAW_INTEGERS && kind != SDRAW_INTEGERS_ENDPOINT;
    }
    return engine == SDRAW_ARS ? ARS_HAS(kind) && kind != SDRAW_NORMAL : THREEFRY_HAS(kind);
}

/* What stands in for a value whose parameters are invalid: NaN, or an integer far from 0. */
INLINE uint64_t marker_of(sdraw_type type) {
    const uint64_t top_bit = UINT64_C(1) << (8 * size_of_type(type) - 1);
    if (is_float_type(type)) {
        return top_bit - 1;
    }
    return is_signed_type(type) ? top_bit : top_bit | (top_bit - 1);
}

/* Given a `Type`, the draw must have that type and scalar parameters; the compiler then removes
 * every test from the inner loop. Values are returned as the low bits of a u64. */
template <sdraw_kind Kind, sdraw_engine Engine, sdraw_type Type = SDRAW_DEFAULT_TYPE>
class value_reader {
  public:
    MEMBER explicit value_reader(const sdraw_draw &of)
        : draw(of), keys{of.keys[0], of.keys[1], of.keys[2]},
          row_length(of.length), pcg{of.keys[0], of.keys[1], 0, false} {
        forget();
        if (!varies()) {
            bind(0);
        }
    }

    /* For a draw over chains: later positions lie in the same row as this one. */
    MEMBER void enter_row(const uint64_t *states, uint64_t length, uint64_t position) {
        const uint64_t chain = position / length;
        keys_of_chain(&draw, states, chain, keys);
        row_start = chain * length;
        row_length = length;
        forget();
    }

    /* Drops the ARS outputs that were kept for the next positions. */
    MEMBER void forget() {
        forget_outputs(kept);
    }

    MEMBER sdraw_type type() const {
        return Type == SDRAW_DEFAULT_TYPE ? draw.type : Type;
    }

    /* False, with the marker as the value, if a parameter is invalid at this position. */
    MEMBER bool read(uint64_t position, uint64_t *value) {
        if (varies() && !bind(position)) {
            *value = marker_of(type());
            return false;
        }
        position -= row_start;
        vf64 x = 0;
        if constexpr (Kind == SDRAW_NORMAL) {
            x = standard_normal(position);
        } else if constexpr (Engine == SDRAW_PCG32) {
            seek(position, 1);
        }
        *value = finish(position, x);
        return true;
    }

    /* ThreeFry's sine and cosine of one pair, for scalar parameters. */
    MEMBER void read_pair(uint64_t pair, uint64_t *sine, uint64_t *cosine) {
        make_pair(pair);
        *sine = finish(pair, sines);
        *cosine = finish(pair, cosines);
    }

  private:
    using kernel = kernel_of<Kind>;
    static constexpr int width =
        kernel::column_count > SDRAW_MAX_PARAMS ? kernel::column_count : SDRAW_MAX_PARAMS;

    const sdraw_draw &draw;
    uint64_t keys[SDRAW_MAX_WORDS];
    uint64_t row_start = 0, row_length;
    vf64 held[width] = {};
    vf64 lower = 0, upper = 0;

    kept_output kept[2];

    sdraw_pcg32 pcg;
    uint64_t pcg_position = 0;
    uint64_t last_leap = 0;
    pcg32_jump leap = {1, 0};

    uint64_t last_pair = UINT64_MAX;
    vf64 sines = 0, cosines = 0;

    static MEMBER yield yields() {
        return yield_on(Engine, Kind, kernel::yields);
    }

    MEMBER bool varies() const {
        return Type == SDRAW_DEFAULT_TYPE && draw.varies;
    }

    MEMBER batch batch_at(uint64_t position) {
        batch b = {};
        b.count = 1;
        b.type = type();
        b.engine = Engine;
        b.key = keys[0];
        b.states = keys;
        b.kept = kept;
        b.first = position;
        b.pcg = Engine == SDRAW_PCG32 ? &pcg : nullptr;
        b.table = draw.table;
        return b;
    }

    MEMBER void point_at_columns(vf64 *(&c)[width]) {
#pragma unroll
        for (int k = 0; k < width; k++) {
            c[k] = &held[k];
        }
    }

    /* Nothing is sampled from parameters that fail, so they cannot make a loop run long. */
    MEMBER bool bind(uint64_t position) {
        number params[SDRAW_MAX_PARAMS] = {};
        bool valid = true;
#pragma unroll
        for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
            const sdraw_operand &operand = draw.operands[k];
            if (k < kernel::column_count && k < draw.operand_count) {
                params[k] = {operand.type, operand.scalar};
                if (varies() && operand.varies) {
                    params[k] = operand_at(&operand, offset_of(&draw, &operand, position));
                    valid &= !operand.on_device ||
                             in_domain(real_of(params[k]), operand.min, operand.max, operand.whole);
                }
            }
        }
        if (varies() &&
            (!valid || broken_rule(Kind, type(), Engine, params, false) || !fits_in_draw(params))) {
            return false;
        }
#pragma unroll
        for (int k = 0; k < SDRAW_MAX_PARAMS; k++) {
            put_u64(&held[k], 0, column_bits(Kind, params[k]));
        }
        vf64 *c[width];
        point_at_columns(c);
        const batch b = batch_at(position - row_start);
        if (yields() != YIELDS_I64 && needs_narrowing(yields(), type())) {
            prepare_bounds(&b, Kind, yields(), c, &lower, &upper);
        }
        kernel::prepare(&b, c);
        return true;
    }

    MEMBER bool fits_in_draw(const number *params) const {
        return !has_trait(Kind, LIMITS_LENGTH) || whole_of(params[0]).bits >= row_length;
    }

    MEMBER uint64_t finish(uint64_t position, vf64 x) {
        vf64 *c[width];
        point_at_columns(c);
        const batch b = batch_at(position);
        kernel::sample(&b, c, &x);
        if (yields() != YIELDS_I64 && needs_narrowing(yields(), type())) {
            narrow_floats(&b, yields(), &lower, &upper, &x);
        }
        return get_u64(&x, 0) & UINT64_MAX >> ((64 - 8 * size_of_type(type())) & 63);
    }

    /* A thread goes through a draw in equal leaps, so it works out the jump once. */
    MEMBER void seek(uint64_t position, uint64_t values_next) {
        const uint64_t distance = position - pcg_position;
        if (distance != 0) {
            if (distance != last_leap) {
                leap = pcg32_jump_by(distance * pcg32_outputs_per_value(Kind, type()), pcg.inc);
                last_leap = distance;
            }
            pcg.state = pcg.state * leap.multiplier + leap.increment;
        }
        pcg_position = position + values_next;
    }

    MEMBER void make_pair(uint64_t pair) {
        const batch first = batch_at(pair);
        batch second = first;
        second.key = keys[1];
        if constexpr (Engine == SDRAW_PCG32) {
            seek(2 * pair, 2);
        }
        normal_pairs(&first, &second, &sines, &cosines);
        last_pair = pair;
    }

    MEMBER vf64 standard_normal(uint64_t position) {
        if constexpr (Engine == SDRAW_PCG32) {
            if (draw.has_spare && position == 0) {
                return draw.spare;
            }
            position -= draw.has_spare;
            if (position / 2 != last_pair) {
                make_pair(position / 2);
            }
            return position % 2 == 0 ? cosines : sines;
        } else {
            const uint64_t half = half_of(row_length);
            make_pair(position < half ? position : position - half);
            return position < half ? sines : cosines;
        }
    }
};

} // namespace samedraw::detail

#endif
