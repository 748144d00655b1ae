/* sample_logits against a plain version that sorts every row and skips nothing, and its promises
 * about types, batches and bad rows. tests/python/test_tokens_law.py tests the law. */
#include "support.h"

#define LONGEST 5000

static const sdraw_engine token_engines[] = {SDRAW_ARS, SDRAW_THREEFRY, SDRAW_PCG32};

typedef struct settings {
    double temperature;
    size_t top_k;
    double top_p, min_p;
} settings;

static sdraw_rng seeded(sdraw_engine engine, uint64_t seed) {
    sdraw_rng rng;
    OK(sdraw_rng_seed(engine, seed, &rng));
    return rng;
}

static double pick_unit(void) {
    return (double)pick_below(UINT64_C(1) << 53) * 0x1p-53;
}

static sdraw_token_request request_for(sdraw_param logits, settings s) {
    return (sdraw_token_request){logits, sdraw_real(s.temperature), sdraw_unsigned(s.top_k),
                                 sdraw_real(s.top_p), sdraw_real(s.min_p)};
}

static settings pick_settings(size_t count) {
    const double temperatures[] = {0, 0.05, 0.7, 1, 1, 3, 1e6};
    return (settings){temperatures[pick_below(COUNT(temperatures))],
                      pick_below(2) ? 0 : (size_t)pick_below(pick_below(2) ? 12 : count + 2),
                      pick_below(2) ? 1 : 1 - pick_unit(), pick_below(3) ? 0 : pick_unit() / 2};
}

/* Flat, peaked, rising or falling; perhaps with ties, and with masks long enough to hide a span. */
static void pick_logits(double *logits, size_t count) {
    const double spread = (double[]){0, 0.5, 2, 8}[pick_below(4)];
    const double slope = (double[]){0, 0, 0.01, -0.01}[pick_below(4)];
    const bool has_ties = pick_below(2);
    const size_t mask = (size_t[]){1, 300, SIZE_MAX}[pick_below(3)];
    for (size_t i = 0; i < count; i++) {
        const double x = -log(1 - pick_unit()) * spread + slope * (double)i - 5;
        logits[i] = i / mask % 2 == 1 ? -INFINITY : has_ties ? round(x) : x;
    }
}

/* ---- The plain version ---- */

static const double *ranked_logits;

static int by_rank(const void *left, const void *right) {
    const size_t a = *(const size_t *)left;
    const size_t b = *(const size_t *)right;
    return ranked_logits[a] > ranked_logits[b] || (ranked_logits[a] == ranked_logits[b] && a < b)
               ? -1
               : 1;
}

/* Gives each token that is kept its weight, and the others 0. Returns the top rank. */
static size_t filter_plainly(const double *logits, size_t count, settings s, double *weights) {
    static size_t ranks[LONGEST];
    for (size_t i = 0; i < count; i++) {
        ranks[i] = i;
    }
    ranked_logits = logits;
    qsort(ranks, count, sizeof *ranks, by_rank);
    double total = 0;
    for (size_t r = 0; r < count && s.temperature > 0; r++) {
        const double weight = exp((logits[ranks[r]] - logits[ranks[0]]) / s.temperature);
        weights[ranks[r]] = s.top_k == 0 || r < s.top_k ? weight : 0;
        total += weights[ranks[r]];
    }
    double ahead = 0;
    for (size_t r = 0; r < count && s.temperature > 0; r++) {
        const double weight = weights[ranks[r]];
        weights[ranks[r]] =
            (s.top_p == 1 || ahead < s.top_p * total) && weight >= s.min_p ? weight : 0;
        ahead += weight;
    }
    return ranks[0];
}

/* A token's first word is nearly all of its noise. */
static size_t sample_plainly(sdraw_rng *rng, const double *logits, size_t count, settings s) {
    static double weights[LONGEST];
    static uint32_t words[LONGEST];
    size_t winner = filter_plainly(logits, count, s, weights);
    if (rng->engine != SDRAW_PCG32) {
        OK(sdraw_rng_fill(rng, &(sdraw_distribution){.kind = SDRAW_BITS}, SDRAW_U32, SHAPE(count),
                          words));
        double best = 0;
        for (size_t i = 0; i < count && s.temperature > 0; i++) {
            const double speed = weights[i] / -log1p(-(words[i] + 0.5) * 0x1p-32);
            winner = speed > best ? i : winner;
            best = fmax(speed, best);
        }
    } else if (s.temperature > 0) {
        double u;
        OK(sdraw_rng_fill(rng, &(sdraw_distribution){.kind = SDRAW_RANDOM}, SDRAW_F64, 0, NULL,
                          &u));
        double total = 0;
        for (size_t i = 0; i < count; i++) {
            total += weights[i];
        }
        for (winner = 0; (u -= weights[winner] / total) >= 0 && winner + 1 < count;) {
            winner++;
        }
    }
    return winner;
}

static double logprob_plainly(const double *logits, size_t count, size_t id) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        total += exp(logits[i] - logits[id]);
    }
    return -log(total);
}

TEST(every_isa_gives_the_token_of_the_plain_version) {
    static double logits[LONGEST];
    for (uint64_t round = 0; round < 1500; round++) {
        const size_t count = 1 + (size_t)pick_below((uint64_t[]){20, 600, LONGEST}[round / 3 % 3]);
        const settings s = pick_settings(count);
        pick_logits(logits, count);
        const sdraw_rng start = seeded(token_engines[round % 3], round);
        sdraw_rng plain = start;
        const int64_t wanted = (int64_t)sample_plainly(&plain, logits, count, s);
        const sdraw_token_request request =
            request_for(sdraw_array(SDRAW_F64, logits, SHAPE(count)), s);
        double logprobs[4] = {0};
        EACH_ISA (isa) {
            describe("round %" PRIu64 ", instruction set %d", round, isa);
            sdraw_rng rng = start;
            int64_t id;
            OK(sdraw_rng_sample_logits(&rng, &request, &(sdraw_tokens){&id, &logprobs[isa], NULL}));
            SAME_BYTES(&id, &wanted, sizeof id);
            SAME_BYTES(&rng, &plain, sizeof rng);
            SAME_BYTES(&logprobs[isa], &logprobs[0], sizeof *logprobs);
        }
        assert_true(fabs(logprobs[0] - logprob_plainly(logits, count, (size_t)wanted)) < 1e-11);
    }
}

/* ---- Types and layouts ---- */

static double value_of_bits(sdraw_type type, uint32_t bits) {
    if (type != SDRAW_F16) {
        float value;
        bits <<= type == SDRAW_BF16 ? 16 : 0;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    const int exponent = (int)(bits >> 10 & 31);
    const double size = exponent == 31  ? INFINITY
                        : exponent == 0 ? ldexp(bits & 1023, -24)
                                        : ldexp((bits & 1023) + 1024, exponent - 25);
    return bits >> 15 ? -size : size;
}

static const struct narrow_type {
    sdraw_type type;
    uint32_t sign, infinity, eight;
} narrow_types[] = {{SDRAW_F32, 0x80000000, 0x7F800000, 0x41000000},
                    {SDRAW_F16, 0x8000, 0x7C00, 0x4800},
                    {SDRAW_BF16, 0x8000, 0x7F80, 0x4100}};

static void store_bits(char *to, size_t size, uint32_t bits) {
    const uint16_t half = (uint16_t)bits;
    memcpy(to, size == 2 ? (const void *)&half : &bits, size);
}

TEST(narrow_types_at_any_stride_give_what_their_values_give_as_f64) {
    enum { WIDTH = 1100 };
    static char bytes[WIDTH * 8 + 1];
    static double wide[WIDTH];
    for (uint64_t round = 0; round < 600; round++) {
        const struct narrow_type *t = &narrow_types[round / 3 % 3];
        const size_t size = sdraw_type_size(t->type);
        const int64_t stride = (int64_t)size * (int64_t[]){1, 1, 1, 2, -1}[pick_below(5)];
        char *first = bytes + 1 + (stride < 0 ? (WIDTH - 1) * size : 0);
        const uint32_t limit = (uint32_t[]){3, t->eight, t->infinity}[pick_below(3)];
        const uint32_t forced_sign = pick_below(2) ? t->sign : 0;
        for (int64_t i = 0; i < WIDTH; i++) {
            const uint32_t sign = forced_sign | (pick_below(2) ? t->sign : 0);
            const uint32_t bits =
                pick_below(9) == 0 ? t->sign | t->infinity : sign | (uint32_t)pick_below(limit);
            store_bits(first + i * stride, size, bits);
            wide[i] = value_of_bits(t->type, bits);
        }
        const uint64_t shape[] = {WIDTH};
        const sdraw_token_request as_f64 =
            request_for(sdraw_array(SDRAW_F64, wide, 1, shape), pick_settings(WIDTH));
        sdraw_token_request as_narrow = as_f64;
        as_narrow.logits = sdraw_array(t->type, first, 1, shape);
        as_narrow.logits.strides = &stride;
        EACH_ISA (isa) {
            describe("round %" PRIu64 ", instruction set %d", round, isa);
            int64_t ids[2];
            double logprobs[2];
            for (int k = 0; k < 2; k++) {
                sdraw_rng rng = seeded(token_engines[round % 3], round);
                OK(sdraw_rng_sample_logits(&rng, k ? &as_narrow : &as_f64,
                                           &(sdraw_tokens){&ids[k], &logprobs[k], NULL}));
            }
            SAME_BYTES(&ids[1], &ids[0], sizeof *ids);
            SAME_BYTES(&logprobs[1], &logprobs[0], sizeof *logprobs);
        }
    }
}

TEST(a_nan_or_infinity_is_found_in_every_place_and_type) {
    enum { WIDTH = 300 };
    char bytes[WIDTH * 4];
    sdraw_rng rng = sdraw_default_rng(1);
    int64_t id;
    EACH_ISA (isa) {
        for (size_t round = 0; round < COUNT(narrow_types) * WIDTH * 3; round++) {
            const struct narrow_type *t = &narrow_types[round % 3];
            const size_t size = sdraw_type_size(t->type);
            const size_t place = round / 9;
            const uint32_t flaws[] = {t->infinity, t->infinity + 1, t->sign + t->infinity + 1};
            for (size_t i = 0; i < WIDTH; i++) {
                const uint32_t good = i % 5 ? t->sign | t->eight : t->sign | t->infinity;
                store_bits(bytes + i * size, size, i == place ? flaws[round / 3 % 3] : good);
            }
            char cause[64];
            (void)snprintf(cause, sizeof cause, "logits[%d] must be finite or -inf", (int)place);
            const sdraw_token_request request = {.logits =
                                                     sdraw_array(t->type, bytes, SHAPE(WIDTH))};
            REFUSED(sdraw_rng_sample_logits(&rng, &request, &(sdraw_tokens){.ids = &id}), PARAMETER,
                    cause);
        }
    }
}

/* ---- Batches ---- */

enum { ROWS = 240, VOCABULARY = 2500 };

typedef struct batch {
    double logits[ROWS][VOCABULARY];
    double temperature[ROWS], top_p[ROWS], min_p[ROWS];
    int32_t top_k[ROWS];
    sdraw_rng rngs[ROWS];
    sdraw_rng *list[ROWS];
    sdraw_token_request request;
    int64_t ids[ROWS];
    double logprobs[ROWS];
    uint8_t statuses[ROWS];
} batch;

static batch *new_batch(void) {
    static const uint64_t shape[] = {ROWS, VOCABULARY};
    batch *b = allocate(sizeof *b);
    for (size_t row = 0; row < ROWS; row++) {
        const settings s = pick_settings(VOCABULARY);
        pick_logits(b->logits[row], VOCABULARY);
        b->temperature[row] = s.temperature;
        b->top_k[row] = (int32_t)s.top_k;
        b->top_p[row] = s.top_p;
        b->min_p[row] = s.min_p;
        b->rngs[row] = seeded(token_engines[row % 3], row);
        b->list[row] = &b->rngs[row];
        b->ids[row] = -7;
    }
    b->request = (sdraw_token_request){sdraw_array(SDRAW_F64, b->logits, 2, shape),
                                       sdraw_array(SDRAW_F64, b->temperature, 1, shape),
                                       sdraw_array(SDRAW_I32, b->top_k, 1, shape),
                                       sdraw_array(SDRAW_F64, b->top_p, 1, shape),
                                       sdraw_array(SDRAW_F64, b->min_p, 1, shape)};
    return b;
}

/* Moves `rng` as the row does. */
static void check_row_alone(const batch *b, size_t row, sdraw_rng *rng) {
    const settings s = {b->temperature[row], (size_t)b->top_k[row], b->top_p[row], b->min_p[row]};
    const sdraw_token_request request =
        request_for(sdraw_array(SDRAW_F64, b->logits[row], SHAPE(VOCABULARY)), s);
    int64_t id;
    double logprob;
    describe("row %d", (int)row);
    OK(sdraw_rng_sample_logits(rng, &request, &(sdraw_tokens){&id, &logprob, NULL}));
    SAME_BYTES(&b->ids[row], &id, sizeof id);
    SAME_BYTES(&b->logprobs[row], &logprob, sizeof logprob);
}

static void check_unmoved(const batch *b) {
    for (size_t row = 0; row < ROWS; row++) {
        const sdraw_rng start = seeded(token_engines[row % 3], row);
        SAME_BYTES(&b->rngs[row], &start, sizeof start);
        assert_int_equal(b->ids[row], -7);
    }
}

TEST(each_row_gets_what_it_would_alone_on_any_number_of_threads) {
    for (int threads = 1; threads <= 4; threads += 3) {
        batch *b = new_batch();
        OK(sdraw_set_threads(threads));
        for (size_t row = ROWS / 2; row < ROWS; row++) {
            b->list[row] = b->list[row - ROWS / 2];
        }
        OK(sdraw_rngs_sample_logits(b->list, ROWS, &b->request,
                                    &(sdraw_tokens){b->ids, b->logprobs, NULL}));
        for (size_t row = 0; row < ROWS / 2; row++) {
            sdraw_rng rng = seeded(token_engines[row % 3], row);
            check_row_alone(b, row, &rng);
            check_row_alone(b, row + ROWS / 2, &rng);
            SAME_BYTES(&b->rngs[row], &rng, sizeof rng);
        }
        free(b);
    }
}

TEST(each_chain_gets_what_it_would_alone) {
    batch *b = new_batch();
    uint64_t words[ROWS * SDRAW_MAX_WORDS];
    for (int k = 0; k < 2; k++) {
        sdraw_chains chains = {.count = ROWS, .words = words};
        OK(sdraw_rng_split(&b->rngs[k], &chains));
        sdraw_rng alone[ROWS];
        for (size_t row = 0; row < ROWS; row++) {
            OK(sdraw_chains_get(&chains, row, &alone[row]));
        }
        OK(sdraw_chains_sample_logits(&chains, &b->request,
                                      &(sdraw_tokens){b->ids, b->logprobs, NULL}));
        for (size_t row = 0; row < ROWS; row++) {
            sdraw_rng after;
            check_row_alone(b, row, &alone[row]);
            OK(sdraw_chains_get(&chains, row, &after));
            SAME_BYTES(&after, &alone[row], sizeof after);
        }
    }
    free(b);
}

TEST(a_bad_row_fails_the_call_or_only_itself) {
    static const char *const causes[SDRAW_ROW_STATUS_COUNT] = {
        [SDRAW_ROW_BAD_LOGIT] = "logits[101, 2400] must be finite or -inf, not nan",
        [SDRAW_ROW_ALL_MASKED] = "logits[102] must have a value above -inf",
        [SDRAW_ROW_BAD_TEMPERATURE] = "temperature[103] must be finite and at least 0, not inf",
        [SDRAW_ROW_BAD_TOP_K] = "top_k[104] must be a whole number of at least -1, not -2",
        [SDRAW_ROW_BAD_TOP_P] = "top_p[105] must be from 0 to 1, not -1",
        [SDRAW_ROW_BAD_MIN_P] = "min_p[106] must be from 0 to 1, not 1.5"};
    batch *b = new_batch();
    sdraw_tokens out = {b->ids, b->logprobs, NULL};
    b->temperature[101] = 1;
    for (int status = SDRAW_ROW_STATUS_COUNT - 1; status > 0; status--) {
        b->min_p[106] = 1.5;
        b->top_p[105] = status <= SDRAW_ROW_BAD_TOP_P ? -1 : 1;
        b->top_k[104] = status <= SDRAW_ROW_BAD_TOP_K ? -2 : 0;
        b->temperature[103] = status <= SDRAW_ROW_BAD_TEMPERATURE ? INFINITY : 1;
        for (size_t i = 0; status == SDRAW_ROW_ALL_MASKED && i < VOCABULARY; i++) {
            b->logits[102][i] = -INFINITY;
        }
        b->logits[101][2400] = status == SDRAW_ROW_BAD_LOGIT ? NAN : 0;
        REFUSED(sdraw_rngs_sample_logits(b->list, ROWS, &b->request, &out), PARAMETER,
                causes[status]);
        check_unmoved(b);
    }
    out.statuses = b->statuses;
    OK(sdraw_rngs_sample_logits(b->list, ROWS, &b->request, &out));
    for (size_t row = 0; row < ROWS; row++) {
        sdraw_rng rng = seeded(token_engines[row % 3], row);
        const bool is_bad = row > 100 && row < 100 + SDRAW_ROW_STATUS_COUNT;
        assert_int_equal(b->statuses[row], is_bad ? row - 100 : SDRAW_ROW_OK);
        if (is_bad) {
            assert_true(b->ids[row] == -1 && isnan(b->logprobs[row]));
        } else {
            check_row_alone(b, row, &rng);
        }
        SAME_BYTES(&b->rngs[row], &rng, sizeof rng);
    }
    assert_string_equal(sdraw_row_status_message(SDRAW_ROW_BAD_MIN_P), "min_p must be from 0 to 1");
    assert_null(sdraw_row_status_message(SDRAW_ROW_STATUS_COUNT));
    free(b);
}

TEST(shapes_that_do_not_fit_are_refused) {
    const double x[6] = {0};
    sdraw_rng rng = sdraw_default_rng(1);
    int64_t id;
    const sdraw_tokens out = {.ids = &id};
#define SAMPLE(...) sdraw_rng_sample_logits(&rng, &(sdraw_token_request){__VA_ARGS__}, &out)
    REFUSED(SAMPLE(.logits = sdraw_real(1)), ARGUMENT, "one axis, or two");
    REFUSED(SAMPLE(.logits = sdraw_array(SDRAW_F64, x, SHAPE(2, 3))), ARGUMENT,
            "2 rows for 1 generator,");
    REFUSED(SAMPLE(.logits = sdraw_array(SDRAW_F64, x, SHAPE(0))), SIZE, "from 1 to 2^24");
    REFUSED(SAMPLE(.logits = sdraw_array(SDRAW_F64, x, SHAPE(SDRAW_MAX_VOCABULARY + 1))), SIZE,
            "from 1 to 2^24");
    REFUSED(SAMPLE(.logits = sdraw_array(SDRAW_F64, x, SHAPE(6)),
                   .min_p = sdraw_array(SDRAW_F64, x, SHAPE(2))),
            ARGUMENT, "min_p must be one number, or one for each row");
    REFUSED(SAMPLE(.logits = sdraw_array(SDRAW_F64, x, SHAPE(6)), .top_k = sdraw_real(2.5)),
            PARAMETER, "top_k must be a whole number");
#undef SAMPLE
    const sdraw_rng start = sdraw_default_rng(1);
    SAME_BYTES(&rng, &start, sizeof rng);
    const sdraw_token_request no_rows = {.logits = sdraw_array(SDRAW_F64, NULL, SHAPE(0, 3))};
    OK(sdraw_rngs_sample_logits(NULL, 0, &no_rows, &(sdraw_tokens){0}));
}

static bool always(void) {
    return true;
}

TEST(an_interrupt_leaves_every_generator_where_it_was) {
    batch *b = new_batch();
    const sdraw_host host = {.interrupted = always};
    OK(sdraw_set_threads(1)); /* only this thread asks the host */
    sdraw_set_host(&host);
    const sdraw_status status =
        sdraw_rngs_sample_logits(b->list, ROWS, &b->request, &(sdraw_tokens){.ids = b->ids});
    sdraw_set_host(NULL);
    REFUSED(status, INTERRUPTED, "interrupted");
    check_unmoved(b);
    free(b);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_isa_gives_the_token_of_the_plain_version),
        cmocka_unit_test(narrow_types_at_any_stride_give_what_their_values_give_as_f64),
        cmocka_unit_test(a_nan_or_infinity_is_found_in_every_place_and_type),
        cmocka_unit_test(each_row_gets_what_it_would_alone_on_any_number_of_threads),
        cmocka_unit_test(each_chain_gets_what_it_would_alone),
        cmocka_unit_test(a_bad_row_fails_the_call_or_only_itself),
        cmocka_unit_test(shapes_that_do_not_fit_are_refused),
        cmocka_unit_test(an_interrupt_leaves_every_generator_where_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
