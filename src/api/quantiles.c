/* Quantiles: planned as a draw is, with u as one more operand, and then read. */
#include "../prepare/plan.h"
#include "../quantiles/domains.h"
#include "../system/float_env.h"
#include "reading.h"

/* Values that take some 100 microseconds, for the kinds that search. */
#define QUANTILE_GRAIN ((size_t)1 << 13)

static const sdraw_type quantile_types[SDRAW_KIND_COUNT] = {
#define QUANTILE(kind, prepare, invert, column_count, type, ...) [kind] = (type),
#include "../quantiles/rows.inc"
};

static const sdraw_param_info info_of_u = {"u", REQUIRED, PROBABILITY};

sdraw_type sdraw_quantile_type(sdraw_kind kind) {
    return (unsigned)kind < SDRAW_KIND_COUNT ? quantile_types[kind] : SDRAW_DEFAULT_TYPE;
}

static sdraw_status check_has_quantile(sdraw_kind kind) {
    if ((unsigned)kind >= SDRAW_KIND_COUNT) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "%d is not a kind of distribution", (int)kind);
    }
    const sdraw_kind_info *info = &catalog[kind];
    if (quantile_types[kind] == SDRAW_DEFAULT_TYPE) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "%s%s%s has no quantile function", info->name,
                    info->method ? " by the method " : "", info->method ? info->method : "");
    }
    return SDRAW_OK;
}

/* A call's arguments: u, and then the parameters. */
typedef struct quantile_arguments {
    const sdraw_draw *draw;
    int count;
    const sdraw_param *given[1 + SDRAW_MAX_PARAMS];
    const sdraw_operand *operands[1 + SDRAW_MAX_PARAMS];
    const sdraw_param_info *infos[1 + SDRAW_MAX_PARAMS];
} quantile_arguments;

OUTLINED sdraw_status report_condition(const quantile_arguments *all, const char *condition,
                                       const uint64_t *index, const double *values) {
    char shown[MESSAGE_SIZE] = "";
    for (int k = 0; k < all->count; k++) {
        const size_t used = strlen(shown);
        (void)snprintf(shown + used, sizeof shown - used, "%s%s = %s", k > 0 ? ", " : "",
                       show_argument(all->draw, all->infos[k]->name, all->given[k], index).text,
                       show_number((number){SDRAW_F64, {values[k]}}).text);
    }
    return FAIL_IN_SAMPLER(SDRAW_ERROR_PARAMETER, "%s: for a quantile, %s (%s)",
                           catalog[all->draw->kind].name, condition, shown);
}

/* True if the arrays' extremes show that every element is valid. */
static bool hold_at_corners(const quantile_arguments *all) {
    extremes found[1 + SDRAW_MAX_PARAMS];
    for (int k = 0; k < all->count; k++) {
        found[k] = (extremes){.least = INFINITY, .most = -INFINITY};
        if (!all->operands[k]->varies) {
            found[k].least = found[k].most = real_of(operand_at(all->operands[k], 0));
        } else if (!survey(all->draw, all->operands[k], all->infos[k], &found[k])) {
            return false;
        }
    }
    for (unsigned corner = 0; corner < 1U << all->count; corner++) {
        double values[1 + SDRAW_MAX_PARAMS] = {0};
        for (int k = 0; k < all->count; k++) {
            values[k] = corner >> k & 1 ? found[k].most : found[k].least;
        }
        if (broken_condition(all->draw->kind, values[0], values + 1, true)) {
            return false;
        }
    }
    return true;
}

static sdraw_status check_each_condition(const quantile_arguments *all) {
    const sdraw_draw *draw = all->draw;
    uint64_t index[SDRAW_MAX_RANK] = {0};
    do {
        double values[1 + SDRAW_MAX_PARAMS] = {0};
        for (int k = 0; k < all->count; k++) {
            const sdraw_operand *operand = all->operands[k];
            values[k] = real_of(
                operand_at(operand, operand->varies ? offset_at(operand, draw->rank, index) : 0));
        }
        const char *condition = broken_condition(draw->kind, values[0], values + 1, false);
        if (condition) {
            return report_condition(all, condition, index, values);
        }
        TRY(check_interrupt(1));
    } while (next_index(draw->rank, draw->shape, index));
    return SDRAW_OK;
}

/* With any array on a GPU, the conditions are checked there. */
static sdraw_status check_conditions(const sdraw_quantile_plan *plan, const sdraw_param *u,
                                     const sdraw_param *params) {
    const sdraw_draw *draw = &plan->draw;
    quantile_arguments all = {draw, 1 + draw->operand_count, {u}, {&plan->u}, {&info_of_u}};
    bool on_device = plan->u.on_device;
    for (int k = 0; k < draw->operand_count; k++) {
        all.given[k + 1] = &params[k];
        all.operands[k + 1] = &draw->operands[k];
        all.infos[k + 1] = &catalog[draw->kind].params[k];
        on_device |= draw->operands[k].on_device;
    }
    if (on_device || draw->length == 0) {
        return SDRAW_OK;
    }
    watch w;
    begin_work(&w, draw->length, KEEP_THE_LOCK);
    return end_work(&w, hold_at_corners(&all) ? SDRAW_OK : check_each_condition(&all));
}

static sdraw_status plan_quantiles(const sdraw_distribution *distribution, const sdraw_param *u,
                                   int rank, const uint64_t *shape, sdraw_quantile_plan *out) {
    REQUIRE(distribution);
    REQUIRE(u);
    REQUIRE(out);
    TRY(check_has_quantile(distribution->kind));
    TRY(plan_values(SDRAW_ARS, SDRAW_F64, distribution, quantile_types[distribution->kind], rank,
                    shape, &out->draw));
    TRY(lay_param(&out->draw, &info_of_u, u, &out->u));
    return check_conditions(out, u, distribution->params);
}

sdraw_status sdraw_plan_quantiles(const sdraw_distribution *distribution, const sdraw_param *u,
                                  int rank, const uint64_t *shape, sdraw_quantile_plan *out) {
    RETURN_IN_FLOAT_ENV(plan_quantiles(distribution, u, rank, shape, out));
}

typedef struct quantile_job {
    sdraw_quantile_plan plan;
    char *out;
} quantile_job;

static void quantile_piece(const void *argument, size_t first, size_t count) {
    const quantile_job *job = argument;
    cpu_kernels()->read_quantiles(&job->plan, first, count, job->out + first * 8);
}

OUTLINED sdraw_status fill_quantiles(const sdraw_distribution *distribution, const sdraw_param *u,
                                     int rank, const uint64_t *shape, void *out) {
    quantile_job job;
    job.out = out;
    TRY(plan_quantiles(distribution, u, rank, shape, &job.plan));
    const sdraw_draw *draw = &job.plan.draw;
    if (u->on_device) {
        return FAIL_IN_SAMPLER(SDRAW_ERROR_ARGUMENT,
                               "%s: {u} is in GPU memory, so the output must be too",
                               catalog[draw->kind].name);
    }
    TRY(check_readable(draw, out, draw->length));
    watch w;
    begin_work(&w, draw->length * 16, GIVE_UP_THE_LOCK);
    w.committed = u->data == out; /* stopping would lose u */
    run_in_pieces(quantile_piece, &job, (size_t)draw->length, QUANTILE_GRAIN);
    return end_work(&w, SDRAW_OK);
}

sdraw_status sdraw_quantiles(const sdraw_distribution *distribution, const sdraw_param *u, int rank,
                             const uint64_t *shape, void *out) {
    RETURN_IN_FLOAT_ENV(fill_quantiles(distribution, u, rank, shape, out));
}

sdraw_status sdraw_quantile(sdraw_kind kind, double u, const double *params, void *out) {
    TRY(check_has_quantile(kind));
    REQUIRE(params);
    sdraw_distribution distribution = {.kind = kind};
    for (int k = 0; k < catalog[kind].param_count; k++) {
        distribution.params[k] = sdraw_real(params[k]);
    }
    const sdraw_param share = sdraw_real(u);
    return sdraw_quantiles(&distribution, &share, 0, NULL, out);
}
