/* What every engine and sampler is, for bindings and tools. */
#ifndef SAMEDRAW_CATALOG_H
#define SAMEDRAW_CATALOG_H

#include "base.h"
#include "kinds.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SDRAW_MAX_PARAMS 4

typedef struct sdraw_engine_info {
    const char *name;     /* "threefry" */
    const char *prefix;   /* of its text: "threefry2x32" */
    int words;            /* the uint64_t that one state takes */
    bool counts_calls;    /* a state is a key, then a counter: so it has children and chains */
    sdraw_type real_type; /* of reals, where neither the generator nor the call names one */
} sdraw_engine_info;

SDRAW_API const sdraw_engine_info *sdraw_describe_engine(sdraw_engine engine); /* or NULL */
SDRAW_API sdraw_status sdraw_find_engine(const char *name, sdraw_engine *out);

/* A value's derivative by a parameter in which it is linear. The standard value is the one that the
 * same call gives with each such parameter at its default. */
typedef enum sdraw_slope {
    SDRAW_NOT_LINEAR,
    SDRAW_SLOPE_ONE,               /* a location */
    SDRAW_SLOPE_STANDARD,          /* a scale, or an upper bound */
    SDRAW_SLOPE_ONE_MINUS_STANDARD /* a lower bound */
} sdraw_slope;

typedef struct sdraw_param_info {
    const char *name;
    double fallback; /* the default, or NaN where the parameter is required */
    double min, max; /* both allowed */
    bool whole;
    const char *domain; /* the three above in words: "finite and above 0" */
    sdraw_slope slope;
} sdraw_param_info;

typedef struct sdraw_kind_info {
    const char *name;   /* as in Python */
    const char *method; /* tells apart kinds of one name. The default one may have NULL */
    const char *summary;
    uint32_t engines; /* bit (1 << engine) for each that has it */
    uint32_t types;   /* bit (1 << type) for each that it gives */
    sdraw_type default_type[SDRAW_ENGINE_COUNT];
    bool vector;
    const char *table; /* the name of the values that its table is made of, or NULL */
    int param_count;
    sdraw_param_info params[SDRAW_MAX_PARAMS];
    bool default_method; /* this is the kind that its name alone means */
    int table_axes;      /* the last axes of the table's values that describe one distribution */
    bool per_vector;     /* its parameter has one value for a vector, not one for each component */
    int cost;            /* of a value, roughly, where PCG32's bits cost 1 */
} sdraw_kind_info;

SDRAW_API const sdraw_kind_info *sdraw_describe(sdraw_kind kind); /* NULL if unknown */

/* A null `method` finds the default one. NumPy's "standard_" names are understood. */
SDRAW_API sdraw_status sdraw_find(const char *name, const char *method, sdraw_kind *out);

#ifdef __cplusplus
}
#endif
#endif
