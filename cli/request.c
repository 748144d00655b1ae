#include "request.h"

#include "numbers.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define FOR(name) (1U << COMMAND_##name)
#define SAMPLERS (FOR(SAMPLER) | FOR(PERMUTATION))
#define DRAWING (SAMPLERS | FOR(SPLIT) | FOR(STREAM))
#define SEEDED (DRAWING | FOR(TOKENS) | FOR(STATE))

static const struct {
    const char *name;
    unsigned commands;
} common_options[] = {
    [OPTION_COUNT] = {"-n", DRAWING | FOR(TOKENS)},
    [OPTION_SEED] = {"--seed", SEEDED},
    [OPTION_SEED_TEXT] = {"--seed-text", SEEDED},
    [OPTION_STATE] = {"--state", SEEDED},
    [OPTION_STATE_FILE] = {"--state-file", SEEDED},
    [OPTION_ENGINE] = {"--engine", SEEDED},
    [OPTION_SEQ] = {"--seq", SEEDED},
    [OPTION_PURPOSE] = {"--purpose", SEEDED},
    [OPTION_DERIVE] = {"--derive", SEEDED},
    [OPTION_DTYPE] = {"--dtype", SAMPLERS | FOR(STREAM)},
    [OPTION_METHOD] = {"--method", FOR(SAMPLER)},
    [OPTION_SLICE] = {"--slice", SAMPLERS | FOR(SPLIT)},
    [OPTION_FORMAT] = {"--format", SAMPLERS | FOR(STREAM) | FOR(TOKENS) | FOR(QUANTILE)},
    [OPTION_OUTPUT] = {"-o", SEEDED | FOR(QUANTILE)},
    [OPTION_THREADS] = {"--threads", SEEDED | FOR(QUANTILE) | FOR(INFO) | FOR(SELFTEST)},
    [OPTION_LAYOUT] = {"--layout", FOR(STREAM)},
    [OPTION_LOGITS] = {"--logits", FOR(TOKENS)},
    [OPTION_TEMPERATURE] = {"--temperature", FOR(TOKENS)},
    [OPTION_TOP_K] = {"--top-k", FOR(TOKENS)},
    [OPTION_TOP_P] = {"--top-p", FOR(TOKENS)},
    [OPTION_MIN_P] = {"--min-p", FOR(TOKENS)},
    [OPTION_LOGPROBS] = {"--logprobs", FOR(TOKENS)},
    [OPTION_U] = {"--u", FOR(QUANTILE)},
    [OPTION_IDS] = {"--ids", FOR(SAMPLER)},
    [OPTION_NAMES] = {"--names", FOR(SAMPLER)},
};

static const char *const command_names[] = {"state",    "split",       "stream",        "info",
                                            "selftest", "permutation", "sample_logits", "quantile"};
static const char *const format_names[] = {"text", "raw", "npy"};
static const char *const layout_names[] = {"draw",   "calls", "seeds",   "split",
                                           "derive", "forks", "normals", "purposes"};
static const char *const truth_names[] = {"false", "true"};

static bool is(const char *text, const char *word) {
    return strcmp(text, word) == 0;
}

static bool is_help(const char *argument) {
    return is(argument, "--help") || is(argument, "-h");
}

static sdraw_status read_command(const char *name, request *r) {
    r->name = name;
    for (size_t i = 0; i < COUNT_OF(command_names); i++) {
        if (is(name, command_names[i])) {
            r->command = (command)i;
            return SDRAW_OK;
        }
    }
    r->command = COMMAND_SAMPLER;
    if (sdraw_find(name, NULL, &r->kind) != SDRAW_OK) {
        return REFUSE("there is no sampler or command named \"%.40s\"; see samedraw --help", name);
    }
    return SDRAW_OK;
}

/* The name of an option that only some samplers have, or NULL if this one lacks it. */
static const char *sampler_option(sdraw_kind kind, int which) {
    const sdraw_kind_info *info = sdraw_describe(kind);
    switch (which) {
    case OPTION_DIM:
        return info->vector ? "dim" : NULL;
    case OPTION_FACTOR:
        return kind == SDRAW_MULTIVARIATE_NORMAL ? "factor" : NULL;
    case OPTION_REPLACE:
        return kind == SDRAW_CHOICE ? "replace" : NULL;
    case OPTION_TABLE:
        return kind == SDRAW_CHOICE ? sdraw_describe(SDRAW_WEIGHTED_CHOICE)->table : info->table;
    default:
        return which - OPTION_PARAM < info->param_count ? info->params[which - OPTION_PARAM].name
                                                        : NULL;
    }
}

static bool spells(const char *text, size_t length, const char *word) {
    return word && strlen(word) == length && memcmp(text, word, length) == 0;
}

static sdraw_status find_option(const request *r, const char *text, size_t length, int *out) {
    for (*out = 0; *out < (int)COUNT_OF(common_options); ++*out) {
        if (spells(text, length, common_options[*out].name) &&
            common_options[*out].commands >> r->command & 1) {
            return SDRAW_OK;
        }
    }
    const bool has_kind = r->command == COMMAND_SAMPLER || r->command == COMMAND_QUANTILE;
    for (; has_kind && strncmp(text, "--", 2) == 0 && *out < OPTIONS; ++*out) {
        if (spells(text + 2, length - 2, sampler_option(r->kind, *out))) {
            return SDRAW_OK;
        }
    }
    return REFUSE("%s has no option \"%.*s\"; see samedraw %s --help", r->name,
                  (int)smaller(length, 40), text, r->name);
}

static sdraw_status collect_options(int count, const char *const *arguments, request *r) {
    for (int i = 0; i < count; i++) {
        const char *text = arguments[i];
        if (is_help(text)) {
            r->wants_help = true;
            return SDRAW_OK;
        }
        const size_t length = strcspn(text, "=");
        int which;
        TRY(find_option(r, text, length, &which));
        if (!text[length] && (i + 1 == count || strncmp(arguments[i + 1], "--", 2) == 0)) {
            return REFUSE("%s needs a value", text);
        }
        const char *value = text[length] ? text + length + 1 : arguments[++i];
        if (!*value) {
            return REFUSE("%.*s has an empty value", (int)length, text);
        }
        if (which == OPTION_DERIVE) {
            if (r->step_count == MAX_STEPS) {
                return REFUSE("--derive may be given at most %d times", MAX_STEPS);
            }
            r->steps[r->step_count++] = value;
        } else if (r->given[which]) {
            return REFUSE("%.*s is given twice", (int)length, text);
        }
        r->given[which] = value;
    }
    return SDRAW_OK;
}

static bool is_in_any_case(const char *text, const char *word) {
    while (*word && tolower((unsigned char)*text) == *word) {
        text++, word++;
    }
    return !*text && !*word;
}

/* Leaves `out` alone if `text` is NULL. Null words are passed over. */
static sdraw_status read_word(const char *name, const char *text, const char *const *words,
                              size_t count, size_t *out) {
    char all[128] = "";
    for (size_t i = 0; text && i < count; i++) {
        if (!words[i]) {
            continue;
        }
        if (is_in_any_case(text, words[i])) {
            *out = i;
            return SDRAW_OK;
        }
        const size_t used = strlen(all);
        (void)snprintf(all + used, sizeof all - used, "%s%s", i > 0 ? ", " : "", words[i]);
    }
    return text ? REFUSE("%s must be one of %s, not \"%.40s\"", name, all, text) : SDRAW_OK;
}

static sdraw_status read_type(request *r) {
    const char *names[SDRAW_TYPE_COUNT - SDRAW_F32];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        names[i] = sdraw_type_name((sdraw_type)(SDRAW_F32 + i));
    }
    size_t index = 0;
    TRY(read_word("--dtype", r->given[OPTION_DTYPE], names, COUNT_OF(names), &index));
    r->type = r->given[OPTION_DTYPE] ? (sdraw_type)(SDRAW_F32 + index) : SDRAW_DEFAULT_TYPE;
    return SDRAW_OK;
}

static output_format default_format(const request *r) {
    if (r->command == COMMAND_SPLIT) {
        return FORMAT_STATES;
    }
    const char *suffix = r->given[OPTION_OUTPUT] ? strrchr(r->given[OPTION_OUTPUT], '.') : NULL;
    if (suffix && is_in_any_case(suffix, ".npy") && r->command != COMMAND_STATE) {
        return FORMAT_NPY;
    }
    return r->command == COMMAND_STREAM ? FORMAT_RAW : FORMAT_TEXT;
}

#define READ_WORD(name, option, words, out)                                                        \
    read_word(name, r->given[option], words, COUNT_OF(words), out)

static sdraw_status read_words(request *r) {
    const char *engine_names[SDRAW_ENGINE_COUNT];
    for (int i = 0; i < SDRAW_ENGINE_COUNT; i++) {
        engine_names[i] = engine_name((sdraw_engine)i);
    }
    size_t engine = DEFAULT_ENGINE;
    size_t format = default_format(r);
    size_t layout = LAYOUT_DRAW;
    size_t replace = true;
    size_t logprobs = false;
    TRY(READ_WORD("--engine", OPTION_ENGINE, engine_names, &engine));
    TRY(READ_WORD("--format", OPTION_FORMAT, format_names, &format));
    TRY(READ_WORD("--layout", OPTION_LAYOUT, layout_names, &layout));
    TRY(READ_WORD("--replace", OPTION_REPLACE, truth_names, &replace));
    TRY(READ_WORD("--logprobs", OPTION_LOGPROBS, truth_names, &logprobs));
    r->engine = (sdraw_engine)engine;
    r->format = (output_format)format;
    r->layout = (stream_layout)layout;
    r->replace = replace;
    r->logprobs = logprobs;
    TRY(read_type(r));
    if (r->type == SDRAW_BF16 && r->format == FORMAT_NPY) {
        return REFUSE("the npy format has no bf16; use --format raw");
    }
    return SDRAW_OK;
}

static sdraw_status read_size(const char *name, const char *text, uint64_t *out) {
    if (text && (!read_count(text, strlen(text), out) || *out > SDRAW_MAX_LENGTH)) {
        return REFUSE("%s must be a whole number from 0 to 2^48, not \"%.40s\"", name, text);
    }
    return SDRAW_OK;
}

static sdraw_status read_slice(const char *text, request *r) {
    r->stop = r->count;
    if (!text) {
        return SDRAW_OK;
    }
    const char *colon = strchr(text, ':');
    if (!colon || (colon > text && !read_count(text, (size_t)(colon - text), &r->start)) ||
        (colon[1] && !read_count(colon + 1, strlen(colon + 1), &r->stop))) {
        return REFUSE("--slice must be START:STOP, two whole numbers from 0, not \"%.40s\"", text);
    }
    if (r->start > r->count || r->stop > r->count) {
        return REFUSE("--slice %.60s lies outside the draw, of %" PRIu64, text, r->count);
    }
    return r->start > r->stop ? REFUSE("--slice %.60s stops before it starts", text) : SDRAW_OK;
}

static sdraw_status read_sizes(request *r) {
    if (r->command == COMMAND_STREAM) {
        r->count = SDRAW_MAX_LENGTH;
    } else if (DRAWING >> r->command & 1 && !r->given[OPTION_COUNT] && !file_of_keys(r)) {
        return REFUSE("%s needs a count, such as -n 10", r->name);
    }
    TRY(read_size("-n", r->given[OPTION_COUNT], &r->count));
    TRY(read_size("--dim", r->given[OPTION_DIM], &r->dim));
    const char *text = r->given[OPTION_THREADS];
    uint64_t threads = 0;
    if (text && (!read_count(text, strlen(text), &threads) || threads > SDRAW_MAX_THREADS)) {
        return REFUSE("--threads must be a whole number from 0 to %d, not \"%.40s\"",
                      SDRAW_MAX_THREADS, text);
    }
    r->threads = (int)threads;
    return read_slice(r->given[OPTION_SLICE], r);
}

static sdraw_status check_state_options(const request *r) {
    const char *const *given = r->given;
    const int sources = count_sources_of_state(r);
    if (sources > 1) {
        return REFUSE("give only one of --seed, --seed-text, --state and --state-file");
    }
    if (given[OPTION_SEED_TEXT] && !given[OPTION_ENGINE]) {
        return REFUSE("--seed-text needs --engine ars");
    }
    const int streams =
        !!given[OPTION_SEQ] + !!given[OPTION_PURPOSE] + (r->layout == LAYOUT_PURPOSES);
    if (streams > 1) {
        return REFUSE("give only one of --seq, --purpose and --layout purposes");
    }
    if (streams > 0 && (r->engine != SDRAW_PCG32 || !given[OPTION_SEED])) {
        return REFUSE("--%s needs --engine pcg32 and --seed", given[OPTION_SEQ] ? "seq"
                                                              : given[OPTION_PURPOSE]
                                                                  ? "purpose"
                                                                  : "layout purposes");
    }
    if (given[OPTION_DERIVE] && sources == 0) {
        return REFUSE("--derive needs a parent: give --seed or --state");
    }
    if (given[OPTION_DERIVE] && given[OPTION_STATE_FILE] && r->command != COMMAND_STATE) {
        return REFUSE("--derive gives the same child however far --state-file has advanced, so "
                      "runs would repeat. Give the child its own file: samedraw state "
                      "--state-file PARENT --derive STEP -o CHILD");
    }
    if (given[OPTION_STATE_FILE] && r->command == COMMAND_STREAM) {
        return REFUSE("a stream has no end state to put in --state-file; use --seed or --state");
    }
    return SDRAW_OK;
}

static sdraw_status check_key_options(const request *r) {
    const char *const *given = r->given;
    if (!file_of_keys(r)) {
        return SDRAW_OK;
    }
    if (given[OPTION_IDS] && given[OPTION_NAMES]) {
        return REFUSE("give only one of --ids and --names");
    }
    if (given[OPTION_COUNT] || given[OPTION_SLICE] || !r->replace) {
        return REFUSE("--ids and --names give each line a value of its own, so they take no -n, "
                      "--slice or --replace false");
    }
    return count_sources_of_state(r) == 0 || given[OPTION_STATE_FILE]
               ? REFUSE("--ids and --names need a parent that stays put: give --seed or --state")
               : SDRAW_OK;
}

/* From here on, the factor is the sampler's table. */
static sdraw_status take_factor(request *r) {
    if (r->given[OPTION_TABLE]) {
        return REFUSE("%s: --factor, and the method of that name, take no --cov", r->name);
    }
    r->kind = SDRAW_MULTIVARIATE_NORMAL_FACTOR;
    r->given[OPTION_TABLE] = r->given[OPTION_FACTOR];
    return SDRAW_OK;
}

static sdraw_status read_method(request *r) {
    const char *method = r->given[OPTION_METHOD];
    const bool weighted = r->kind == SDRAW_CHOICE && r->given[OPTION_TABLE];
    TRY(sdraw_find(r->name, method, &r->kind));
    if (r->given[OPTION_FACTOR] || r->kind == SDRAW_MULTIVARIATE_NORMAL_FACTOR) {
        return take_factor(r);
    }
    if (weighted && method && r->kind != SDRAW_WEIGHTED_CHOICE) {
        return REFUSE("choice: the method %s takes no --p", method);
    }
    r->kind = weighted ? SDRAW_WEIGHTED_CHOICE : r->kind;
    return SDRAW_OK;
}

static sdraw_status read_quantile_kind(const char *name, request *r) {
    if (sdraw_find(name, NULL, &r->kind) != SDRAW_OK ||
        sdraw_quantile_type(r->kind) == SDRAW_DEFAULT_TYPE) {
        return REFUSE(
            "quantile needs a sampler that has one, not \"%.40s\"; see samedraw quantile --help",
            name);
    }
    return SDRAW_OK;
}

sdraw_status parse_request(int count, const char *const *arguments, request *out) {
    *out = (request){.command = COMMAND_HELP};
    if (count < 1) {
        return REFUSE("name a sampler, as in: samedraw normal -n 5 --seed 42; see samedraw --help");
    }
    if (is_help(arguments[0]) || is(arguments[0], "help")) {
        out->wants_help = true;
        return count > 1 ? read_command(arguments[1], out) : SDRAW_OK;
    }
    if (is(arguments[0], "--version")) {
        out->command = COMMAND_VERSION;
        return SDRAW_OK;
    }
    TRY(read_command(arguments[0], out));
    int words = 1;
    if (out->command == COMMAND_QUANTILE && !(count > 1 && is_help(arguments[1]))) {
        TRY(read_quantile_kind(count > words ? arguments[words++] : "", out));
    }
    TRY(collect_options(count - words, arguments + words, out));
    if (out->wants_help) {
        return SDRAW_OK;
    }
    TRY(read_words(out));
    TRY(check_key_options(out));
    TRY(read_sizes(out));
    TRY(check_state_options(out));
    return out->command == COMMAND_SAMPLER ? read_method(out) : SDRAW_OK;
}
