/* What the files of the R binding share. Any function here may raise an R error, so none holds
 * memory that R does not know of. Every call that moves a state opens a generator, works on that,
 * and ends in commit(): so it happens whole or not at all. */
#ifndef SAMEDRAW_R_BINDING_H
#define SAMEDRAW_R_BINDING_H

#include <math.h>
#include <string.h>

#define R_NO_REMAP
#include <R_ext/Rdynload.h>
#include <Rinternals.h>

#include <samedraw/samedraw.h>

/* Doubles hold every whole number up to this. */
#define EXACT_LIMIT (INT64_C(1) << 53)

/* ---- host.c: calls back into R, errors and interrupts ---- */

SEXP package_value(SEXP symbol);
SEXP call_package(const char *function, int count, ...); /* protects no argument */

/* The message begins with `argument`, unless that is NULL. */
_Noreturn void refuse(const char *argument, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* `request` gives R's names for the parameters of `info`; both may be null. */
_Noreturn void refuse_failure(sdraw_status status, const sdraw_kind_info *info, SEXP request);
void check(sdraw_status status);

/* ---- arguments.c ---- */

SEXP variable(SEXP environment, SEXP symbol); /* R's NULL if there is none */
const char *string_of(SEXP x, const char *name);
size_t count_of(SEXP x, const char *name);
uint64_t unsigned_of(SEXP x, const char *name);
uint64_t modular_of(SEXP x, const char *name); /* a negative number is taken mod 2^64 */
const char *digits_of(SEXP x, const char *name);
uint64_t size_of_axis(double size);

/* What these return is valid until the .Call ends. An array's axes are x's in reverse, so R's
 * memory is the library's row-major array. */
uint64_t *unsigneds_of(SEXP x, const char *name);
uint64_t *ids_of(SEXP x, const char *name); /* a negative one is its 64 bits */
sdraw_param array_of(SEXP x, const char *name);
sdraw_param param_of(SEXP x, const char *name, bool takes_digits);

/* ---- generator.c ---- */

/* Whatever an `rng_state` argument names. */
typedef struct generator {
    enum { GLOBAL, STATE, KEY, CHAINS } form;
    sdraw_rng rng; /* a working copy; of chains, only the engine and the real type */
    sdraw_chains chains;

    bool stays_in_process; /* a forked worker may draw neither from it nor from its endless draws */

    SEXP holder;
    sdraw_rng before;    /* as it was read */
    uint64_t calls_owed; /* by each chain, at the commit */
} generator;

generator look_at_generator(SEXP rng_state); /* for calls that move nothing */
generator open_generator(SEXP rng_state);
generator open_one_generator(SEXP rng_state, const char *action);
/* Chains are too many to copy, so they move in place. This takes that back until the commit. */
void hold_back(generator *from, uint64_t calls);
/* Passes `value` through the R function `finish`, if there is one, and only then moves the state.
 */
SEXP commit(const generator *from, SEXP value, SEXP finish);
void commit_each(const generator *from, size_t count);

sdraw_type real_type_of(SEXP dtype, sdraw_engine engine); /* R's NULL means the usual one */
SEXP text_of(const sdraw_rng *rng);
SEXP new_state(const sdraw_rng *rng);

/* Workers that draw from one inherited `holder` would all get the same numbers. The first call
 * marks it, so that the second refuses in the child of a later fork(). Saving it drops the mark. */
void keep_in_process(SEXP holder);
bool check_in_process(SEXP holder, const char *what); /* false if it has no mark */

/* ---- children.c, keys.c and chains.c ---- */

void check_has_children(const generator *from, const char *action);
sdraw_key key_of(SEXP key);
sdraw_chains chains_of(SEXP chains);
/* Room for chains that are like `parent`, which the caller must protect and fill. */
SEXP new_chains(const sdraw_rng *parent, size_t count, sdraw_chains *out);

/* ---- request.c ---- */

/* A sampling call, in the library's terms. */
typedef struct request {
    SEXP list;   /* as draw() makes it in R; R's NULL for a plain call, which has only `params` */
    SEXP params; /* named as in R, and in the catalog's order */
    SEXP dtype;
    int offset; /* added to whole numbers */
    const sdraw_kind_info *info;
    sdraw_distribution distribution;
    sdraw_type type;
    int rank;
    uint64_t shape[SDRAW_MAX_RANK], length;
} request;

/* Needs the request's `params`, `dtype` and `length`. */
void read_sampler(request *r, SEXP kind, SEXP method, const sdraw_rng *rng);
/* Returns the owner of the request's table, which the caller must protect. */
SEXP read_request(request *r, SEXP list, const sdraw_rng *rng);
void free_table(SEXP owner); /* or else the garbage collector does */
void check_request(const request *r, sdraw_status status);

/* ---- result.c ---- */

/* An R vector that is being filled with values of one of the library's types. */
typedef struct result {
    SEXP vector;
    PROTECT_INDEX slot;
    sdraw_type type;
    int offset;
    bool may_widen; /* from integers to doubles */
    uint64_t few[8];
} result;

/* Protects one object. For whole numbers, `dtype` says how R holds them. */
void open_result(result *out, uint64_t length, sdraw_type type, SEXP dtype, int offset);
/* Where the library is to write `count` values: for f64, the vector itself. */
void *room_for(result *out, size_t count);
/* Whole numbers must be stored in order. */
void store(result *out, size_t start, const void *values, size_t count);
void set_axes(SEXP vector, int rank, const uint64_t *shape);

/* ---- base_r.c ---- */

extern const R_CMethodDef base_r_entries[];
extern DllInfo *this_library;

/* ---- Entry points: X(name, arguments) ---- */

#define ENTRY_POINTS(X)                                                                            \
    X(become_host, SEXP package, SEXP library_path)                                                \
    X(shape, SEXP shape)                                                                           \
    X(scale_of_rate, SEXP rate)                                                                    \
    X(count, SEXP x, SEXP name)                                                                    \
    X(draw, SEXP kind, SEXP method, SEXP shape, SEXP params, SEXP dtype, SEXP rng_state,           \
      SEXP offset)                                                                                 \
    X(sample_one, SEXP shape, SEXP n, SEXP replace, SEXP prob, SEXP dtype, SEXP rng_state,         \
      SEXP population)                                                                             \
    X(sample, SEXP list, SEXP rng_state, SEXP finish)                                              \
    X(cholesky, SEXP sigma)                                                                        \
    X(slice, SEXP index, SEXP size)                                                                \
    X(read_part, SEXP list, SEXP rng_state, SEXP part, SEXP finish)                                \
    X(endless, SEXP list, SEXP rng_state, SEXP draw)                                               \
    X(next_values, SEXP draw, SEXP n)                                                              \
    X(permutation, SEXP n, SEXP rng_state, SEXP finish)                                            \
    X(distinct, SEXP count, SEXP n, SEXP prob, SEXP dtype, SEXP rng_state, SEXP finish)            \
    X(sample_logits, SEXP params, SEXP states, SEXP logprobs, SEXP statuses)                       \
    X(offer_to_base_r, SEXP offered)                                                               \
    X(base_r_seed, SEXP rng_state, SEXP finish)                                                    \
    X(seed, SEXP seed, SEXP dtype)                                                                 \
    X(default_rng, SEXP seed, SEXP is_name, SEXP dtype)                                            \
    X(parse, SEXP text, SEXP dtype)                                                                \
    X(copy, SEXP rng_state)                                                                        \
    X(fork, SEXP rng_state)                                                                        \
    X(advance, SEXP n, SEXP rng_state)                                                             \
    X(derive, SEXP parent, SEXP step, SEXP is_name)                                                \
    X(split, SEXP n, SEXP rng_state, SEXP finish)                                                  \
    X(seed_chains, SEXP engine, SEXP seeds, SEXP counters, SEXP dtype)                             \
    X(parse_chains, SEXP text, SEXP dtype)                                                         \
    X(chain_texts, SEXP chains)                                                                    \
    X(set_chain, SEXP chain, SEXP text)                                                            \
    X(key, SEXP seed)                                                                              \
    X(fresh_key, SEXP rng_state)                                                                   \
    X(fold_in, SEXP key, SEXP data)                                                                \
    X(split_key, SEXP n, SEXP key)                                                                 \
    X(pcg32, SEXP seed, SEXP seq, SEXP dtype)                                                      \
    X(pcg32_stream, SEXP seed, SEXP purpose, SEXP dtype)                                           \
    X(pcg32_child_seed, SEXP seed, SEXP purpose)                                                   \
    X(get_global, SEXP seed_scope)                                                                 \
    X(set_global, SEXP rng_state, SEXP seed_scope)                                                 \
    X(powers, SEXP x, SEXP y)                                                                      \
    X(quantiles, SEXP kind, SEXP p, SEXP params)                                                   \
    X(elementary, SEXP name, SEXP x)                                                               \
    X(replay_seed, SEXP original, SEXP seed, SEXP is_list)                                         \
    X(replay_load, SEXP original, SEXP state, SEXP spare)                                          \
    X(replay_card, SEXP replay, SEXP multiprocessors, SEXP threads)                                \
    X(replay_parse, SEXP text)                                                                     \
    X(replay_text, SEXP replay)                                                                    \
    X(replay_reals, SEXP replay, SEXP law, SEXP n, SEXP first, SEXP second, SEXP dtype)            \
    X(replay_integers, SEXP replay, SEXP n, SEXP low, SEXP high)                                   \
    X(replay_permutation, SEXP replay, SEXP n)                                                     \
    X(replay_choice, SEXP replay, SEXP n, SEXP size, SEXP replace, SEXP prob)                      \
    X(set_threads, SEXP threads)

#define DECLARE(name, ...) SEXP call_##name(__VA_ARGS__);
ENTRY_POINTS(DECLARE)
#undef DECLARE

#endif
