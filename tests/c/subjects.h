/* Every sampler of the catalog, on each engine and in each type, with valid parameters. */
#ifndef SAMEDRAW_TESTS_SUBJECTS_H
#define SAMEDRAW_TESTS_SUBJECTS_H

#include "support.h"

typedef struct subject {
    int next;
    sdraw_kind kind;
    sdraw_type type;
    sdraw_engine engine;
    bool has_spare;
    const sdraw_kind_info *info;
    size_t size;     /* of a value */
    bool is_default; /* the type is */
} subject;

/* All that make draws: so not PCG32's `integers`. */
#define EACH_SUBJECT(s) for (subject s = {0}; next_subject(&(s));)
bool next_subject(subject *s);

/* Each kind has this many sets of parameters, which take different branches. */
#define VARIANTS 4
#define ALL_VARIANTS ((1U << VARIANTS) - 1)
double variant_param(const subject *s, int variant, int k);

#define MOST_AXES 4
typedef struct layout {
    int rank;
    uint64_t shape[MOST_AXES];
} layout;

#define LAYOUT(...) ((layout){COUNT(((uint64_t[]){__VA_ARGS__})), {__VA_ARGS__}})
size_t length_of(layout l);

/* A distribution for draws of one layout. */
typedef struct example {
    subject subject;
    layout draw;
    layout own;    /* of the parameters: the draw's, with 1 on the axes that they broadcast over */
    int *variants; /* for each of their elements */
    double *arrays[SDRAW_MAX_PARAMS];
    sdraw_table *table;
    sdraw_distribution distribution;
} example;

/* Parameters change along the axes whose bits are in `axes`, among the variants whose bits are in
 * `variants`. With no such axis, they are scalars. */
example *example_new(const subject *s, layout draw, unsigned axes, unsigned variants);
void example_free(example *e);

/* The generator that the two below start from. */
sdraw_rng rng_of(const subject *s);
sdraw_draw draw_of(const example *e);
sdraw_status fill_of(const example *e, void *out);

/* All the values, by the portable kernels. The caller frees them. */
char *values_of(const example *e);

/* What the example must give, put together from what `make` gives for scalar parameters. */
char *values_by_scalars(const example *e, char *make(const example *));

/* The least power of two for which a fill starts a thread, found by trying. */
size_t threaded_length(const subject *s);

#endif
