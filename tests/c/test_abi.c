/* What a program compiles in, for the soname libsamedraw.so.0.3. Add to these lists freely. To
 * change a number that is here breaks such programs, and needs a new soname: see docs/abi.md. */
#include "support.h"

#include <samedraw/replay.h>

#include "../../cuda/include/samedraw/cuda.h"

typedef struct field {
    const char *name;
    size_t offset, size, pinned_offset, pinned_size;
} field;

static void check_fields(const char *type, const field *fields, size_t count) {
    for (const field *f = fields; f < fields + count; f++) {
        if (f->offset != f->pinned_offset || f->size != f->pinned_size) {
            fail_msg("%s.%s now has %d bytes at %d", type, f->name, (int)f->size, (int)f->offset);
        }
    }
}

#define AT(name, offset, size)                                                                     \
    { #name, offsetof(pinned, name), sizeof(((pinned *)0)->name), offset, size }
#define FIELDS(type, ...)                                                                          \
    do {                                                                                           \
        typedef type pinned;                                                                       \
        const field fields[] = {__VA_ARGS__};                                                      \
        check_fields(#type, fields, COUNT(fields));                                                \
    } while (0)
#define SIZE(type, size) assert_int_equal(sizeof(type), size)
#define LAYOUT(type, size, ...)                                                                    \
    SIZE(type, size);                                                                              \
    FIELDS(type, __VA_ARGS__)

static void skip_unless_64_bits(void) {
    if (sizeof(void *) != 8) {
        skip();
    }
}

// NOLINTBEGIN(bugprone-sizeof-expression)

/* A private field is here only if an inline function reads it. */
TEST(structs_that_callers_hold_keep_their_sizes_and_fields) {
    skip_unless_64_bits();
    LAYOUT(sdraw_mention, 160, AT(start, 0, 8), AT(length, 8, 8), AT(parameter, 16, 8),
           AT(rank, 24, 4), AT(inner_axes, 28, 4), AT(element, 32, 128));
    LAYOUT(sdraw_error, 1312, AT(status, 0, 4), AT(message, 8, 8), AT(sampler, 16, 8),
           AT(mention_count, 24, 4), AT(mentions, 32, 1280));
    LAYOUT(sdraw_rng, 32, AT(engine, 0, 4), AT(real_type, 4, 4), AT(words, 8, 24));
    LAYOUT(sdraw_replay, 2516, AT(original, 0, 4), AT(words, 4, 2512));
    LAYOUT(sdraw_bit_source, 568, AT(engine, 0, 4), AT(key, 8, 24), AT(end, 32, 8), AT(next, 40, 8),
           AT(unit_mask, 48, 8), AT(blocks, 56, 512));
    LAYOUT(sdraw_param_info, 56, AT(name, 0, 8), AT(fallback, 8, 8), AT(min, 16, 8), AT(max, 24, 8),
           AT(whole, 32, 1), AT(domain, 40, 8), AT(slope, 48, 4));
    LAYOUT(sdraw_scalar, 8, AT(f64, 0, 8), AT(i64, 0, 8), AT(u64, 0, 8));
    LAYOUT(sdraw_number, 16, AT(type, 0, 4), AT(value, 8, 8));
    LAYOUT(sdraw_param, 48, AT(type, 0, 4), AT(rank, 4, 4), AT(scalar, 8, 8), AT(data, 16, 8),
           AT(shape, 24, 8), AT(strides, 32, 8), AT(on_device, 40, 1));
    LAYOUT(sdraw_distribution, 208, AT(kind, 0, 4), AT(params, 8, 192), AT(table, 200, 8));
    LAYOUT(sdraw_state, 16, AT(key, 0, 8), AT(counter, 8, 8));
    LAYOUT(sdraw_key, 8, AT(bits, 0, 8));
    LAYOUT(sdraw_source, 16, AT(key, 0, 8), AT(position, 8, 8));
    SIZE(sdraw_operand, 176);
    LAYOUT(sdraw_draw, 952, AT(kind, 0, 4), AT(type, 4, 4), AT(length, 8, 8), AT(rank, 16, 4),
           AT(shape, 24, 128), AT(origin, 152, 32));
    LAYOUT(sdraw_slice, 24, AT(start, 0, 8), AT(count, 8, 8), AT(step, 16, 8));
    LAYOUT(sdraw_chains, 32, AT(engine, 0, 4), AT(real_type, 4, 4), AT(count, 8, 8),
           AT(words, 16, 8), AT(rows, 24, 8));
    LAYOUT(sdraw_name, 16, AT(bytes, 0, 8), AT(length, 8, 8));
    LAYOUT(sdraw_names, 56, AT(layout, 0, 4), AT(count, 8, 8), AT(entries, 16, 8),
           AT(buffers, 24, 8), AT(buffer_count, 32, 8), AT(rows, 40, 8), AT(first_row, 48, 8));
    LAYOUT(sdraw_endless, 5144, AT(origin, 0, 32), AT(type, 32, 4), AT(next, 40, 8),
           AT(end_f64, 56, 8), AT(end_f32, 64, 8), AT(end_64, 72, 8), AT(buffer, 96, 4096));
    SIZE(sdraw_scope, 56);
    LAYOUT(sdraw_host, 24, AT(interrupted, 0, 8), AT(unlock, 8, 8), AT(lock, 16, 8));
    LAYOUT(sdraw_pcg32, 32, AT(state, 0, 8), AT(inc, 8, 8), AT(spare, 16, 8), AT(has_spare, 24, 1));
    LAYOUT(sdraw_pieces, 1040, AT(draw, 0, 952));
    LAYOUT(sdraw_run, 16, AT(start, 0, 8), AT(count, 8, 8));
    LAYOUT(sdraw_piece, 32, AT(runs, 0, 32));
    LAYOUT(sdraw_quantile_plan, 1128, AT(draw, 0, 952), AT(u, 952, 176));
    LAYOUT(sdraw_settings, 16, AT(isa, 0, 8), AT(threads, 8, 4));
    LAYOUT(sdraw_token_request, 240, AT(logits, 0, 48), AT(temperature, 48, 48), AT(top_k, 96, 48),
           AT(top_p, 144, 48), AT(min_p, 192, 48));
    LAYOUT(sdraw_tokens, 24, AT(ids, 0, 8), AT(logprobs, 8, 8), AT(statuses, 16, 8));
    LAYOUT(sdraw_cuda_options, 32, AT(stream, 0, 8), AT(invalid, 8, 8), AT(table, 16, 8),
           AT(blocks, 24, 4), AT(threads, 28, 4));
}

TEST(structs_that_the_library_owns_grow_only_at_their_end) {
    skip_unless_64_bits();
    FIELDS(sdraw_engine_info, AT(name, 0, 8), AT(prefix, 8, 8), AT(words, 16, 4),
           AT(counts_calls, 20, 1), AT(real_type, 24, 4));
    FIELDS(sdraw_kind_info, AT(name, 0, 8), AT(method, 8, 8), AT(summary, 16, 8),
           AT(engines, 24, 4), AT(types, 28, 4), AT(vector, 32, 1), AT(table, 40, 8),
           AT(param_count, 48, 4), AT(params, 56, 224), AT(default_method, 280, 1),
           AT(table_axes, 284, 4), AT(per_vector, 288, 1), AT(cost, 292, 4),
           AT(default_type, 296, 64));
}

// NOLINTEND(bugprone-sizeof-expression)

static void check_numbered(int first, const int *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(values[i], first + (int)i);
    }
}

#define NUMBERED(first, ...)                                                                       \
    check_numbered(first, (int[]){__VA_ARGS__}, COUNT(((int[]){__VA_ARGS__})))

TEST(enumerators_keep_their_values) {
    NUMBERED(0, SDRAW_OK, SDRAW_ERROR_ARGUMENT, SDRAW_ERROR_PARAMETER, SDRAW_ERROR_TYPE,
             SDRAW_ERROR_SIZE, SDRAW_ERROR_STATE, SDRAW_ERROR_INHERITED, SDRAW_ERROR_MEMORY,
             SDRAW_ERROR_SYSTEM, SDRAW_ERROR_DEVICE, SDRAW_ERROR_INTERRUPTED);
    NUMBERED(0, SDRAW_DEFAULT_TYPE, SDRAW_F32, SDRAW_F64, SDRAW_F16, SDRAW_BF16, SDRAW_U8,
             SDRAW_U16, SDRAW_U32, SDRAW_U64, SDRAW_I8, SDRAW_I16, SDRAW_I32, SDRAW_I64,
             SDRAW_BOOL);
    NUMBERED(0, SDRAW_THREEFRY, SDRAW_PCG32, SDRAW_THREEFRY_KEY, SDRAW_ARS);
    NUMBERED(1, SDRAW_REPLAY_NUMPY, SDRAW_REPLAY_NUMPY_LEGACY, SDRAW_REPLAY_PYTHON, SDRAW_REPLAY_R,
             SDRAW_REPLAY_R_ROUNDING, SDRAW_REPLAY_TORCH, SDRAW_REPLAY_TORCH_CUDA);
    NUMBERED(0, SDRAW_NOT_LINEAR, SDRAW_SLOPE_ONE, SDRAW_SLOPE_STANDARD,
             SDRAW_SLOPE_ONE_MINUS_STANDARD);
    NUMBERED(0, SDRAW_NAMES_LIST, SDRAW_NAMES_OFFSETS_32, SDRAW_NAMES_OFFSETS_64,
             SDRAW_NAMES_VIEWS);
    NUMBERED(1, SDRAW_PURPOSE_INIT, SDRAW_PURPOSE_DROPOUT, SDRAW_PURPOSE_SHUFFLE,
             SDRAW_PURPOSE_SAMPLE, SDRAW_PURPOSE_MUTATION);
    NUMBERED(0, SDRAW_ROW_OK, SDRAW_ROW_BAD_LOGIT, SDRAW_ROW_ALL_MASKED, SDRAW_ROW_BAD_TEMPERATURE,
             SDRAW_ROW_BAD_TOP_K, SDRAW_ROW_BAD_TOP_P, SDRAW_ROW_BAD_MIN_P);
}

/* sdraw_rng_value and sdraw_quantile read as many parameters as the kind has, so it gains none. */
TEST(kinds_keep_their_numbers_and_their_parameters) {
    static const struct {
        sdraw_kind kind;
        const char *params;
    } kinds[] = {
        {SDRAW_BITS, ""},
        {SDRAW_RANDOM, ""},
        {SDRAW_UNIFORM, "low high"},
        {SDRAW_NORMAL, "loc scale"},
        {SDRAW_NORMAL_INVERSION, "loc scale"},
        {SDRAW_NORMAL_PAIRS, "loc scale"},
        {SDRAW_INTEGERS, "low high"},
        {SDRAW_INTEGERS_ENDPOINT, "low high"},
        {SDRAW_BERNOULLI, "p"},
        {SDRAW_EXPONENTIAL, "scale"},
        {SDRAW_GAMMA, "shape scale"},
        {SDRAW_LOGGAMMA, "shape"},
        {SDRAW_BETA, "a b"},
        {SDRAW_CHISQUARE, "df"},
        {SDRAW_STANDARD_T, "df"},
        {SDRAW_F, "dfnum dfden"},
        {SDRAW_LOGNORMAL, "mean sigma"},
        {SDRAW_TRUNCATED_NORMAL, "lower upper loc scale"},
        {SDRAW_CAUCHY, "loc scale"},
        {SDRAW_LAPLACE, "loc scale"},
        {SDRAW_LOGISTIC, "loc scale"},
        {SDRAW_GUMBEL, "loc scale"},
        {SDRAW_WEIBULL, "a scale"},
        {SDRAW_PARETO, "a"},
        {SDRAW_RAYLEIGH, "scale"},
        {SDRAW_TRIANGULAR, "left mode right"},
        {SDRAW_WALD, "mean scale"},
        {SDRAW_VONMISES, "mu kappa"},
        {SDRAW_BINOMIAL, "n p"},
        {SDRAW_POISSON, "lam"},
        {SDRAW_GEOMETRIC, "p"},
        {SDRAW_NEGATIVE_BINOMIAL, "n p"},
        {SDRAW_HYPERGEOMETRIC, "ngood nbad nsample"},
        {SDRAW_ZIPF, "a"},
        {SDRAW_RADEMACHER, ""},
        {SDRAW_CHOICE, "a"},
        {SDRAW_WEIGHTED_CHOICE, ""},
        {SDRAW_CATEGORICAL, ""},
        {SDRAW_PERMUTED_INDEX, "n"},
        {SDRAW_MULTIVARIATE_NORMAL, "mean"},
        {SDRAW_DIRICHLET, "alpha"},
        {SDRAW_MULTINOMIAL, "n"},
        {SDRAW_SPHERE, ""},
        {SDRAW_NORMAL_ZIGGURAT, "loc scale"},
        {SDRAW_POWER, "a"},
        {SDRAW_NONCENTRAL_CHISQUARE, "df nonc"},
        {SDRAW_NONCENTRAL_F, "dfnum dfden nonc"},
        {SDRAW_LOGSERIES, "p"},
        {SDRAW_MULTIVARIATE_HYPERGEOMETRIC, "nsample"},
        {SDRAW_NORMAL_BOX_MULLER, "loc scale"},
        {SDRAW_MULTIVARIATE_NORMAL_FACTOR, "mean"},
    };
    for (size_t number = 0; number < COUNT(kinds); number++) {
        assert_int_equal(kinds[number].kind, number);
        const sdraw_kind_info *info = sdraw_describe(kinds[number].kind);
        char names[128] = "";
        for (int k = 0; k < info->param_count; k++) {
            const size_t used = strlen(names);
            (void)snprintf(names + used, sizeof names - used, "%s%s", k > 0 ? " " : "",
                           info->params[k].name);
        }
        assert_string_equal(names, kinds[number].params);
    }
}

/* The other limits are the lengths of arrays in the structs above. */
TEST(buffers_for_text_keep_their_sizes) {
    assert_int_equal(SDRAW_TEXT_SIZE, 64);
    assert_int_equal(SDRAW_REPLAY_TEXT_SIZE, 5120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(structs_that_callers_hold_keep_their_sizes_and_fields),
        cmocka_unit_test(structs_that_the_library_owns_grow_only_at_their_end),
        cmocka_unit_test(enumerators_keep_their_values),
        cmocka_unit_test(kinds_keep_their_numbers_and_their_parameters),
        cmocka_unit_test(buffers_for_text_keep_their_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
