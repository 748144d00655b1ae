/* What the command line asks for. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "status.h"

typedef enum command {
    COMMAND_STATE,
    COMMAND_SPLIT,
    COMMAND_STREAM,
    COMMAND_INFO,
    COMMAND_SELFTEST,
    COMMAND_PERMUTATION,
    COMMAND_TOKENS,
    COMMAND_QUANTILE,
    COMMAND_SAMPLER, /* one of the catalog's */
    COMMAND_HELP,
    COMMAND_VERSION
} command;

typedef enum option {
    OPTION_COUNT,
    OPTION_SEED,
    OPTION_SEED_TEXT,
    OPTION_STATE,
    OPTION_STATE_FILE,
    OPTION_ENGINE,
    OPTION_SEQ,
    OPTION_PURPOSE,
    OPTION_DERIVE,
    OPTION_DTYPE,
    OPTION_METHOD,
    OPTION_SLICE,
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_THREADS,
    OPTION_LAYOUT,
    OPTION_LOGITS,
    OPTION_TEMPERATURE,
    OPTION_TOP_K,
    OPTION_TOP_P,
    OPTION_MIN_P,
    OPTION_LOGPROBS,
    OPTION_U,
    OPTION_IDS,
    OPTION_NAMES,
    OPTION_DIM,
    OPTION_FACTOR,
    OPTION_REPLACE,
    OPTION_TABLE,
    OPTION_PARAM, /* the first of the sampler's parameters */
    OPTIONS = OPTION_PARAM + SDRAW_MAX_PARAMS
} option;

typedef enum output_format { FORMAT_TEXT, FORMAT_RAW, FORMAT_NPY, FORMAT_STATES } output_format;

typedef enum stream_layout {
    LAYOUT_DRAW,
    LAYOUT_CALLS,
    LAYOUT_SEEDS,
    LAYOUT_SPLIT,
    LAYOUT_DERIVE,
    LAYOUT_FORKS,
    LAYOUT_NORMALS,
    LAYOUT_PURPOSES
} stream_layout;

#define MAX_STEPS 64
#define DEFAULT_ENGINE SDRAW_THREEFRY
#define DEFAULT_REAL_TYPE SDRAW_F64

typedef struct request {
    command command;
    const char *name; /* the command or sampler as typed */
    bool wants_help;
    const char *given[OPTIONS]; /* each option's text, or NULL */
    const char *steps[MAX_STEPS];
    int step_count;

    sdraw_kind kind;
    sdraw_engine engine;
    sdraw_type type;
    output_format format;
    stream_layout layout;
    uint64_t count, start, stop; /* in values, or in vectors */
    uint64_t dim;
    int threads;
    bool replace, logprobs;
} request;

/* NULL for a stateless key, which the command does not offer: a state file would repeat itself. */
static inline const char *engine_name(sdraw_engine engine) {
    return engine == SDRAW_THREEFRY_KEY ? NULL : sdraw_describe_engine(engine)->name;
}

/* The file of --ids or --names, or NULL. */
static inline const char *file_of_keys(const request *r) {
    return r->given[OPTION_IDS] ? r->given[OPTION_IDS] : r->given[OPTION_NAMES];
}

static inline int count_sources_of_state(const request *r) {
    return !!r->given[OPTION_SEED] + !!r->given[OPTION_SEED_TEXT] + !!r->given[OPTION_STATE] +
           !!r->given[OPTION_STATE_FILE];
}

/* Touches no file and allocates nothing; `out` points into `arguments`, which exclude the program's
 * name. */
sdraw_status parse_request(int count, const char *const *arguments, request *out);

#endif
