/* Draws whose table serves one call. If each of its rows serves one value, every thread keeps a
 * table of a few rows, and slides it along the draw. The usual readers do the rest. */
#include "../base/stack.h"
#include "../prepare/odds.h"
#include "../prepare/plan.h"
#include "../prepare/table_plan.h"
#include "../read/chain_row.h"
#include "../system/float_env.h"
#include "../system/memory.h"
#include "../system/threads.h"
#include "call.h"
#include "few_counts.h"
#include "new_table.h"
#include "one_index.h"
#include "packed.h"
#include "reading.h"

#define WORDS_IN_A_WINDOW 4096

typedef struct window_job {
    table_values values;
    sdraw_table header;
    sdraw_draw draw;
    const uint64_t *states; /* packed, if the draw is over chains */
    char *out;              /* NULL to check the rows alone */
    atomic_bool *failed;
} window_job;

/* Values first .. first+count-1, whose rows are at the start of `window`. */
static void read_window(const window_job *job, const sdraw_table *window, size_t first,
                        size_t count) {
    sdraw_draw draw = job->draw;
    draw.table = window;
    draw.operands[0].scalar.i64 = -(int64_t)first;
    const size_t size = size_of_type(draw.type);
    const size_t each = (size_t)(draw.length / draw.shape[0]);
    if (!job->states) {
        cpu_kernels()->read_range(&draw, first, count, job->out + first * size);
    } else if (each == 1) {
        cpu_kernels()->read_chains(&draw, job->states, first, count, job->out);
    } else {
        for (size_t at = first, part; at < first + count; at += part) {
            sdraw_draw row;
            draw_of_chain(&draw, job->states, at / each, &row);
            part = each - at % each < first + count - at ? each - at % each : first + count - at;
            cpu_kernels()->read_range(&row, at % each, part, job->out + at * size);
        }
    }
}

static sdraw_status slide_window(const window_job *job, size_t first, size_t count) {
    const uint64_t row_words = job->header.row_words;
    const size_t fitting = (size_t)(WORDS_IN_A_WINDOW / row_words);
    const size_t rows = fitting == 0 ? 1 : fitting < ROWS_AT_ONCE ? fitting : ROWS_AT_ONCE;
    sdraw_table *window = allocate_large(sizeof *window + rows * row_words * sizeof(sdraw_scalar));
    if (!window) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_MEMORY, "%s: no memory for a row of {%s}",
                               job->values.sampler, job->values.name);
    }
    *window = job->header;
    sdraw_scalar *room = (sdraw_scalar *)(window + 1);
    sdraw_status status = SDRAW_OK;
    for (size_t at = first; at < first + count && status == SDRAW_OK; at += rows) {
        const size_t part = first + count - at < rows ? first + count - at : rows;
        LARGE_ARRAY(double, most, ROWS_AT_ONCE);
        status = job->out ? prepare_odds(&job->values, window, at, part, room)
                          : load_odds(&job->values, window, at, part, room, most);
        if (status == SDRAW_OK && job->out) {
            read_window(job, window, at, part);
        }
    }
    free(window);
    return status;
}

static void window_piece(const void *argument, size_t first, size_t count) {
    const window_job *job = argument;
    if (!*job->failed && slide_window(job, first, count) != SDRAW_OK) {
        *job->failed = true;
    }
}

/* A message stays with the thread that made it, so after a failure this one finds the first. */
static sdraw_status run_windows(window_job *job, void *out) {
    const size_t rows = (size_t)job->draw.length;
    atomic_bool failed = false;
    job->out = out;
    job->failed = &failed;
    watch w;
    begin_work(&w, rows * job->header.width, GIVE_UP_THE_LOCK);
    run_in_pieces(window_piece, job, rows, odds_grain(&job->header));
    job->failed = NULL;
    return end_work(&w, failed ? slide_window(job, 0, rows) : SDRAW_OK);
}

/* `by_rows` says whether the draw can go a few rows at a time. If so, `planned` has the header of
 * such a table, which is all that planning reads. */
static sdraw_status open_job(sdraw_engine engine, const sdraw_param *values, int rank,
                             const uint64_t *shape, sdraw_distribution *planned, window_job *job,
                             bool *by_rows) {
    uint64_t rows;
    TRY(plan_table(planned->kind, values, SIZE_MAX, &job->values, &job->header, &rows));
    sdraw_table *header = &job->header;
    *by_rows = (planned->kind == SDRAW_CATEGORICAL || planned->kind == SDRAW_WEIGHTED_CHOICE) &&
               rows > 1 && rows <= SIZE_MAX && rank >= header->rank && rank <= SDRAW_MAX_RANK &&
               shape;
    for (int axis = 0; *by_rows && axis < rank; axis++) {
        const int own = axis - (rank - header->rank);
        *by_rows = shape[axis] == (own < 0 ? 1 : header->shape[own]);
    }
    header->guide_bits = 1;
    header->only_totals = engines[engine]->move_past != NULL;
    header->only_thresholds = !header->only_totals;
    header->row_words = header->width + (header->only_totals ? 0 : 2);
    planned->table = header;
    job->states = NULL;
    return SDRAW_OK;
}

INLINE bool needs_no_table(const generator *g, size_t count, const void *values, const void *out) {
    return count - 1 < MOST_WITHOUT_A_TABLE && values && out && !engines[g->engine]->move_past;
}

/* How many values a shape holds, if it is a short one; else SIZE_MAX. */
static size_t length_if_short(int rank, const uint64_t *shape) {
    uint64_t length = rank == 0 || (rank > 0 && rank <= SDRAW_MAX_RANK && shape) ? 1 : UINT32_MAX;
    for (int axis = 0; axis < rank && length < UINT32_MAX; axis++) {
        length = shape[axis] < UINT32_MAX ? length * shape[axis] : UINT32_MAX;
    }
    return length < UINT32_MAX ? (size_t)length : SIZE_MAX;
}

/* False unless the fill is one index or a few counts, from a short list, and is made. */
OUTLINED bool filled_with_no_table(const generator *g, const sdraw_distribution *d,
                                   const sdraw_param *values, sdraw_type type, int rank,
                                   const uint64_t *shape, void *out) {
    const size_t length = length_if_short(rank, shape);
    if (length - 1 >= MOST_FEW_COUNTS || (type != SDRAW_I64 && type != SDRAW_DEFAULT_TYPE) ||
        !values || values->rank != 1 || !values->shape || values->shape[0] > MOST_WITHOUT_A_TABLE ||
        values->on_device || size_of_type(values->type) == 0 ||
        !needs_no_table(g, (size_t)values->shape[0], values->data, out)) {
        return false;
    }
    const size_t count = (size_t)values->shape[0];
    const sdraw_param *n = &d->params[0];
    const bool is_index =
        (d->kind == SDRAW_WEIGHTED_CHOICE || d->kind == SDRAW_CATEGORICAL) && length == 1;
    if (!is_index && (d->kind != SDRAW_MULTINOMIAL || rank == 0 || shape[rank - 1] != count ||
                      n->rank != 0 || n->data)) {
        return false;
    }
    const int64_t stride =
        values->strides ? values->strides[0] : (int64_t)size_of_type(values->type);
    double reals[MOST_WITHOUT_A_TABLE];
    for (size_t i = 0; i < count; i++) {
        reals[i] =
            real_of(load_number(values->type, (const char *)values->data + (int64_t)i * stride));
    }
    return is_index ? drew_index(g, reals, count, d->kind == SDRAW_CATEGORICAL, out)
                    : drew_counts(g, (number){n->type, n->scalar}, reals, count, length, out);
}

static sdraw_status fill_unprepared(sdraw_rng *rng, sdraw_distribution distribution,
                                    const sdraw_param *values, sdraw_type type, int rank,
                                    const uint64_t *shape, void *out) {
    generator g;
    window_job job;
    bool by_rows;
    TRY(find_generator(rng, &g));
    if (filled_with_no_table(&g, &distribution, values, type, rank, shape, out)) {
        return SDRAW_OK;
    }
    TRY(open_job(g.engine, values, rank, shape, &distribution, &job, &by_rows));
    if (!by_rows) {
        sdraw_table *table;
        TRY(table_new(distribution.kind, values, length_if_short(rank, shape), &table));
        distribution.table = table;
        const sdraw_status status = sdraw_rng_fill(rng, &distribution, type, rank, shape, out);
        sdraw_table_free(table);
        return status;
    }
    TRY(plan_draw(g.engine, g.real_type, &distribution, type, rank, shape, &job.draw));
    TRY(check_readable(&job.draw, out, job.draw.length));
    TRY(run_windows(&job, NULL));
    call c;
    TRY(begin_draw(&g, &job.draw, &c));
    return end_call(&g, &c, run_windows(&job, out));
}

static sdraw_status fill_chains_unprepared(const sdraw_chains *chains,
                                           sdraw_distribution distribution,
                                           const sdraw_param *values, sdraw_type type, int rank,
                                           const uint64_t *shape, void *out) {
    window_job job;
    bool by_rows;
    TRY(check_chains(chains));
    TRY(open_job(chains->engine, values, rank, shape, &distribution, &job, &by_rows));
    if (!by_rows) {
        sdraw_table *table;
        TRY(table_new(distribution.kind, values, length_if_short(rank, shape), &table));
        distribution.table = table;
        const sdraw_status status =
            sdraw_chains_fill(chains, &distribution, type, rank, shape, out);
        sdraw_table_free(table);
        return status;
    }
    TRY(sdraw_chains_plan(chains, &distribution, type, rank, shape, &job.draw));
    TRY(check_readable(&job.draw, out, job.draw.length));
    TRY(run_windows(&job, NULL));
    uint64_t *before;
    TRY(begin_chains(chains, 1, &before));
    job.states = before;
    return end_chains(chains, 1, before, run_windows(&job, out));
}

sdraw_status sdraw_rng_fill_unprepared(sdraw_rng *rng, const sdraw_distribution *distribution,
                                       const sdraw_param *values, sdraw_type type, int rank,
                                       const uint64_t *shape, void *out) {
    REQUIRE(distribution);
    RETURN_IN_FLOAT_ENV(fill_unprepared(rng, *distribution, values, type, rank, shape, out));
}

OUTLINED sdraw_status index_by_fill(sdraw_rng *rng, const double *weights, size_t count,
                                    int64_t *out) {
    const uint64_t length = count;
    const sdraw_param values = sdraw_array(SDRAW_F64, weights, 1, &length);
    return sdraw_rng_fill_unprepared(rng, &(sdraw_distribution){.kind = SDRAW_WEIGHTED_CHOICE},
                                     &values, SDRAW_I64, 0, NULL, out);
}

sdraw_status sdraw_rng_weighted_index(sdraw_rng *rng, const double *weights, size_t count,
                                      int64_t *out) {
    generator g;
    TRY(find_generator(rng, &g));
    return needs_no_table(&g, count, weights, out) && is_in_default_float_env() &&
                   drew_index(&g, weights, count, false, out)
               ? SDRAW_OK
               : index_by_fill(rng, weights, count, out);
}

sdraw_status sdraw_chains_fill_unprepared(const sdraw_chains *chains,
                                          const sdraw_distribution *distribution,
                                          const sdraw_param *values, sdraw_type type, int rank,
                                          const uint64_t *shape, void *out) {
    REQUIRE(distribution);
    RETURN_IN_FLOAT_ENV(
        fill_chains_unprepared(chains, *distribution, values, type, rank, shape, out));
}
