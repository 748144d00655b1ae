/* `samedraw replay`. Nothing is printed until every call has succeeded. */
#include "commands.h"
#include "decimal.h"
#include "formats.h"
#include "replay_options.h"

#include <samedraw/replay.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "samedraw replay ORIGINAL --seed S CALL...\n"
    "samedraw replay ORIGINAL --load LIST [--spare X] CALL...\n"
    "samedraw replay --state TEXT CALL...\n\n"
    "The numbers that another library gives, one a line. The calls share one stream.\n"
    "  ORIGINAL  numpy (default_rng), numpy_legacy (np.random.seed), python, r,\n"
    "            r_rounding (R before 3.6), torch or torch_cuda\n"
    "  --seed    a whole number; or a list of 32-bit words, as NumPy takes\n"
    "  --load    the integers of a state that the original saved, or @FILE\n"
    "  --spare   the normal that numpy_legacy or python had cached\n\n"
    "Calls:\n"
    "  random -n COUNT [--dtype f32|f64]\n"
    "  uniform -n COUNT [--low 0] [--high 1] [--dtype T]\n"
    "  normal -n COUNT [--loc 0] [--scale 1] [--dtype T]\n"
    "  integers -n COUNT [--low 0] --high H        H is left out\n"
    "  permutation -n COUNT                        indices start at 0\n"
    "  choice -n COUNT --a POPULATION [--p WEIGHTS] [--replace true|false]\n"
    "  card --multiprocessors M [--threads-per-multiprocessor T]   for torch_cuda\n"
    "  state                                       the stream as text\n\n"
    "Example:\n  samedraw replay r --seed 42 normal -n 3 permutation -n 5\n";

/* What a call made, and owns. */
typedef struct made {
    sdraw_type type; /* SDRAW_U8 for text */
    size_t count;
    void *items;
    number_list list;
} made;

static sdraw_status make_room(const clause *c, sdraw_type type, made *out) {
    int64_t count = -1;
    TRY(integer_option(c, "-n", &count));
    if (count < 0 || (uint64_t)count > smaller(SDRAW_MAX_LENGTH, PTRDIFF_MAX / 8)) {
        return REFUSE("%s needs -n, a count from 0 to 2^48", c->name);
    }
    out->type = type;
    out->count = (size_t)count;
    out->items = calloc(out->count + 1, sdraw_type_size(type));
    return out->items ? SDRAW_OK : OUT_OF_MEMORY();
}

static sdraw_status call_reals(sdraw_replay *r, const clause *c, made *out) {
    bool is_f64 = sdraw_replay_real_type(r->original) == SDRAW_F64;
    TRY(either_option(c, "--dtype", "f32", "f64", &is_f64));
    TRY(make_room(c, is_f64 ? SDRAW_F64 : SDRAW_F32, out));
    if (strcmp(c->name, "random") == 0) {
        return sdraw_replay_random(r, out->type, out->items, out->count);
    }
    double first = 0;
    double second = 1;
    TRY(real_option(c, c->options[2], &first));
    TRY(real_option(c, c->options[3], &second));
    return (strcmp(c->name, "normal") == 0 ? sdraw_replay_normal : sdraw_replay_uniform)(
        r, out->type, out->items, out->count, first, second);
}

static sdraw_status call_integers(sdraw_replay *r, const clause *c, made *out) {
    int64_t low = 0;
    int64_t high = 0;
    TRY(integer_option(c, "--low", &low));
    if (!option_text(c, "--high")) {
        return REFUSE("integers needs --high");
    }
    TRY(integer_option(c, "--high", &high));
    TRY(make_room(c, SDRAW_I64, out));
    return sdraw_replay_integers(r, out->items, out->count, low, high);
}

static sdraw_status call_permutation(sdraw_replay *r, const clause *c, made *out) {
    TRY(make_room(c, SDRAW_I64, out));
    return sdraw_replay_permutation(r, out->items, out->count);
}

static sdraw_status call_choice(sdraw_replay *r, const clause *c, made *out) {
    bool replace = true;
    TRY(either_option(c, "--replace", "false", "true", &replace));
    TRY(list_option(c, "--p", false, &out->list));
    int64_t population = (int64_t)out->list.count;
    TRY(integer_option(c, "--a", &population));
    if (out->list.items ? population != (int64_t)out->list.count : !option_text(c, "--a")) {
        return REFUSE("choice needs --a, or --p with one weight for each index");
    }
    TRY(make_room(c, SDRAW_I64, out));
    return sdraw_replay_choice(r, out->items, out->count, population, replace, out->list.items);
}

static sdraw_status call_card(sdraw_replay *r, const clause *c, made *out) {
    (void)out;
    int64_t multiprocessors = 0;
    int64_t threads = 0;
    TRY(integer_option(c, c->options[0], &multiprocessors));
    TRY(integer_option(c, c->options[1], &threads));
    return sdraw_replay_set_card(r, multiprocessors, threads);
}

static sdraw_status call_state(sdraw_replay *r, const clause *c, made *out) {
    (void)c;
    *out = (made){.type = SDRAW_U8, .items = malloc(SDRAW_REPLAY_TEXT_SIZE)};
    if (!out->items) {
        return OUT_OF_MEMORY();
    }
    return sdraw_replay_to_text(r, out->items);
}

static const struct {
    const char *name;
    sdraw_status (*make)(sdraw_replay *r, const clause *c, made *out);
    const char *options[MOST_OPTIONS];
} calls[] = {{"random", call_reals, {"-n", "--dtype"}},
             {"uniform", call_reals, {"-n", "--dtype", "--low", "--high"}},
             {"normal", call_reals, {"-n", "--dtype", "--loc", "--scale"}},
             {"integers", call_integers, {"-n", "--low", "--high"}},
             {"permutation", call_permutation, {"-n"}},
             {"choice", call_choice, {"-n", "--a", "--p", "--replace"}},
             {"card", call_card, {"--multiprocessors", "--threads-per-multiprocessor"}},
             {"state", call_state, {NULL}}};

static sdraw_status next_call(sdraw_replay *r, arguments_left *left, made *out) {
    const char *name = *left->next++;
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        if (strcmp(name, calls[i].name) == 0) {
            clause c = {.name = name, .options = calls[i].options};
            TRY(read_clause(left, &c));
            return calls[i].make(r, &c, out);
        }
    }
    return REFUSE("replay has no call %.40s; see samedraw replay --help", name);
}

static sdraw_status seed_by_words(sdraw_replay *r, sdraw_original original, const clause *c,
                                  made *out) {
    TRY(list_option(c, "--seed", true, &out->list));
    const int64_t *given = out->list.items;
    uint32_t *words = out->items = calloc(out->list.count + 1, sizeof *words);
    if (!words) {
        return OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < out->list.count; i++) {
        if (given[i] < 0 || given[i] > UINT32_MAX) {
            return REFUSE("a --seed that is a list must have numbers from 0 to 2^32-1");
        }
        words[i] = (uint32_t)given[i];
    }
    return sdraw_replay_seed_words(r, original, words, out->list.count);
}

static sdraw_status start_original(sdraw_replay *r, sdraw_original original, const clause *c,
                                   made *out) {
    const char *seed_text = option_text(c, "--seed");
    if (!seed_text == !option_text(c, "--load") || (seed_text && option_text(c, "--spare"))) {
        return REFUSE("replay %s needs either --seed, or --load and any --spare", c->name);
    }
    if (!seed_text) {
        double spare = 0;
        TRY(real_option(c, "--spare", &spare));
        TRY(list_option(c, "--load", true, &out->list));
        return sdraw_replay_load(r, original, out->list.items, out->list.count,
                                 option_text(c, "--spare") ? &spare : NULL);
    }
    if (strpbrk(seed_text, ",@")) {
        return seed_by_words(r, original, c, out);
    }
    int64_t seed = 0;
    TRY(integer_option(c, "--seed", &seed));
    return sdraw_replay_seed(r, original, seed);
}

static sdraw_status start(sdraw_replay *r, arguments_left *left, made *out) {
    static const char *const of_original[MOST_OPTIONS] = {"--seed", "--load", "--spare"};
    static const char *const of_text[MOST_OPTIONS] = {"--state"};
    for (sdraw_original original = SDRAW_REPLAY_NUMPY; sdraw_replay_name(original); original++) {
        if (strcmp(*left->next, sdraw_replay_name(original)) == 0) {
            clause c = {.name = *left->next++, .options = of_original};
            TRY(read_clause(left, &c));
            return start_original(r, original, &c, out);
        }
    }
    clause c = {.name = "replay, before an original's name,", .options = of_text};
    TRY(read_clause(left, &c));
    if (!c.given[0]) {
        return REFUSE("there is no original %.40s; see samedraw replay --help", *left->next);
    }
    return sdraw_replay_from_text(r, c.given[0], strlen(c.given[0]));
}

static void print_made(const made *m) {
    if (m->type == SDRAW_U8) {
        (void)puts(m->items);
    }
    for (size_t i = 0; i < m->count && !ferror(stdout); i++) {
        if (m->type == SDRAW_I64) {
            printf("%" PRId64 "\n", ((const int64_t *)m->items)[i]);
        } else {
            char text[DECIMAL_SIZE + 1];
            *put_real(text, real_at(m->type, m->items, i), m->type == SDRAW_F32) = '\0';
            (void)puts(text);
        }
    }
}

sdraw_status run_replay(int count, const char *const *arguments) {
    bool wants_help = count == 0;
    for (int i = 0; i < count; i++) {
        wants_help |= strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0;
    }
    if (wants_help) {
        (void)fputs(usage, stdout);
        return SDRAW_OK;
    }
    made *results = calloc((size_t)count, sizeof *results);
    if (!results) {
        return OUT_OF_MEMORY();
    }
    sdraw_replay r;
    arguments_left left = {arguments, arguments + count};
    sdraw_status status = start(&r, &left, results);
    if (status == SDRAW_OK && left.next == left.end) {
        status = REFUSE("replay needs a call, such as normal -n 3");
    }
    for (made *out = results + 1; status == SDRAW_OK && left.next < left.end; out++) {
        status = next_call(&r, &left, out);
    }
    for (int i = 0; i < count; i++) {
        if (status == SDRAW_OK) {
            print_made(results + i);
        }
        free(results[i].items);
        free(results[i].list.items);
    }
    free(results);
    return status;
}
