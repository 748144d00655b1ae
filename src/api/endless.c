/* Endless draws. A lap is one draw of the greatest length that the sampler allows. Lap 0 is the
 * call itself, and lap r the same call on the child that `fork` and then `derive(r)` would give. */
#include "../base/numbers.h"
#include "../base/types.h"
#include "../engines/engines.h"
#include "../lanes/lanes.h"
#include "../prepare/plan.h"
#include "../prepare/whole_draw.h"
#include "../read/halves.h"
#include "../samplers/traits.h"
#include "../system/errors.h"
#include "../system/float_env.h"
#include "../system/host.h"
#include "call.h"
#include "reading.h"

/* Buffers start small, so that a draw which gives only a few values costs little. */
#define FIRST_BUFFER 16

static void empty_buffer(sdraw_endless *values, uint64_t position) {
    values->start = position;
    values->next = values->end = values->end_f64 = values->end_f32 = values->end_64 = 0;
}

static sdraw_status open_endless(const generator *g, const sdraw_distribution *distribution,
                                 sdraw_type type, uint64_t components, sdraw_endless *out) {
    REQUIRE(distribution);
    REQUIRE(out);
    TRY(check_has_blocks(g->engine, "endless draws; its own calls give one value at a time"));
    const sdraw_kind_info *info = sdraw_describe(distribution->kind);
    const uint64_t shape[2] = {1, components};
    sdraw_draw draw;
    TRY(plan_values(g->engine, g->real_type, distribution, type, info && info->vector ? 2 : 1,
                    shape, &draw));
    TRY(check_readable(&draw, out, 1));
    TRY(check_whole_draw(&draw, 1));
    draw.kind = engines[g->engine]->kind_for(draw.kind, draw.type, true);
    if (has_halves(&draw)) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               "normal: an endless draw cannot use the method box-muller, whose "
                               "values depend on the draw's length");
    }
    draw.shape[0] = has_trait(draw.kind, LIMITS_LENGTH)
                        ? (uint64_t)real_of(operand_at(&draw.operands[0], 0))
                        : SDRAW_MAX_LENGTH / draw.length;
    draw.length *= draw.shape[0];
    call c;
    TRY(begin_draw(g, &draw, &c));
    out->origin = c.before;
    out->type = draw.type;
    out->lap = 0;
    out->draw = draw;
    empty_buffer(out, 0);
    return SDRAW_OK;
}

sdraw_status sdraw_rng_endless(sdraw_rng *rng, const sdraw_distribution *distribution,
                               sdraw_type type, uint64_t components, sdraw_endless *out) {
    generator g;
    TRY(find_generator(rng, &g));
    RETURN_IN_FLOAT_ENV(open_endless(&g, distribution, type, components, out));
}

OUTLINED void enter_lap(sdraw_endless *values, uint64_t lap) {
    sdraw_rng rng = values->origin;
    if (lap > 0) {
        rng.engine = values->draw.engine; /* a key counts as the state that it seeds */
        (void)sdraw_rng_fork(&rng, &rng);
        (void)sdraw_rng_derive(&rng, lap, &rng);
    }
    engines[rng.engine]->keys_for(rng.words, 1, values->draw.keys);
    values->lap = lap;
}

static void read_laps(sdraw_endless *values, uint64_t position, size_t count, char *out) {
    const sdraw_draw *draw = &values->draw;
    const float_env caller = enter_float_env();
    while (count > 0) {
        const uint64_t lap = position < draw->length ? 0 : position / draw->length;
        const uint64_t start = position - lap * draw->length;
        const size_t part = draw->length - start < count ? (size_t)(draw->length - start) : count;
        if (lap != values->lap) {
            enter_lap(values, lap);
        }
        read_on_threads(draw, start, part, out);
        out += part * size_of_type(draw->type);
        position += part;
        count -= part;
    }
    leave_float_env(caller);
}

static void refill(sdraw_endless *values) {
    const size_t grown = values->end > 0 ? 4 * values->end : FIRST_BUFFER;
    const size_t count = grown < SDRAW_ENDLESS_BUFFER ? grown : SDRAW_ENDLESS_BUFFER;
    empty_buffer(values, values->start + values->end);
    read_laps(values, values->start, count, (char *)&values->buffer);
    values->end = count;
    values->end_f64 = values->type == SDRAW_F64 ? count : 0;
    values->end_f32 = values->type == SDRAW_F32 ? count : 0;
    values->end_64 = values->type == SDRAW_I64 || values->type == SDRAW_U64 ? count : 0;
}

static sdraw_scalar converted(number x, sdraw_type type) {
    sdraw_scalar value = x.value;
    if (type == SDRAW_F64) {
        value.f64 = real_of(x);
    } else if (x.type == SDRAW_F64 && type == SDRAW_U64) {
        value.u64 = x.value.f64 >= 0x1p64 ? UINT64_MAX : (uint64_t)greater_f64(x.value.f64, 0);
    } else if (x.type == SDRAW_F64) {
        value.i64 = x.value.f64 >= 0x1p63 ? INT64_MAX : (int64_t)greater_f64(x.value.f64, -0x1p63);
    }
    return value;
}

sdraw_scalar sdraw_next_as(sdraw_endless *values, sdraw_type type) {
    if (values->next == values->end) {
        refill(values);
    }
    const char *item = (const char *)&values->buffer + values->next++ * size_of_type(values->type);
    const float_env caller = enter_float_env();
    const volatile sdraw_scalar value = converted(load_number(values->type, item), type);
    leave_float_env(caller);
    return value;
}

sdraw_status sdraw_next_many(sdraw_endless *values, size_t count, void *out) {
    REQUIRE(values);
    TRY(check_draw(&values->draw));
    TRY(check_output(out, count, size_of_type(values->type)));
    const uint64_t position = sdraw_endless_position(values);
    watch w;
    begin_work(&w, count, KEEP_THE_LOCK);
    read_laps(values, position, count, out);
    TRY(end_work(&w, SDRAW_OK));
    sdraw_endless_seek(values, position + count);
    return SDRAW_OK;
}

uint64_t sdraw_endless_position(const sdraw_endless *values) {
    return values->start + values->next;
}

void sdraw_endless_seek(sdraw_endless *values, uint64_t position) {
    if (position - values->start < values->end) {
        values->next = (size_t)(position - values->start);
    } else {
        empty_buffer(values, position);
    }
}
