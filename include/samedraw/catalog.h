/* Descriptions of the engines and the samplers, for bindings and tools. */
#ifndef SAMEDRAW_CATALOG_H
#define SAMEDRAW_CATALOG_H

#include "base.h"
#include "kinds.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most parameters that a kind can have, where a table counts as one. */
#define SDRAW_MAX_PARAMS 4

/* The description of an engine. The library owns it, and may add fields at its end. */
typedef struct sdraw_engine_info {
    /* Its name, such as "threefry". */
    const char *name;
    /* The start of its states' text, such as "threefry2x32". */
    const char *prefix;
    /* The number of uint64_t in one state. */
    int words;
    /* Whether a state is a key and then a counter of calls. Only such an engine has children and
     * chains, or can be the global state. */
    bool counts_calls;
    /* The type of reals, where neither the generator nor the call names one. */
    sdraw_type real_type;
} sdraw_engine_info;

/* Returns an engine's description, or NULL for a number past the last engine. */
SDRAW_API const sdraw_engine_info *sdraw_describe_engine(sdraw_engine engine);

/* Finds the engine that has this name or prefix. */
SDRAW_API sdraw_status sdraw_find_engine(const char *name, sdraw_engine *out);

/* The derivative of a value by one parameter, for a binding that gives gradients. The "standard
 * value" is the one that the same call gives when each linear parameter has its default. */
typedef enum sdraw_slope {
    SDRAW_NOT_LINEAR,              /* The value is not linear in this parameter. */
    SDRAW_SLOPE_ONE,               /* It is 1, as for a location. */
    SDRAW_SLOPE_STANDARD,          /* It is the standard value, as for a scale. */
    SDRAW_SLOPE_ONE_MINUS_STANDARD /* It is 1 minus that, as for a lower bound. */
} sdraw_slope;

/* The description of one parameter of a kind. */
typedef struct sdraw_param_info {
    const char *name;   /* Its name, such as "scale". */
    double fallback;    /* Its default, or NaN if it is required. */
    double min, max;    /* The least and the greatest value that it may have. */
    bool whole;         /* Whether it must be a whole number. */
    const char *domain; /* Those limits in words, such as "finite and above 0". */
    sdraw_slope slope;  /* How a value changes with it. */
} sdraw_param_info;

/* The description of a kind. The library owns it, and may add fields at its end. */
typedef struct sdraw_kind_info {
    /* The sampler's name, as in Python. */
    const char *name;
    /* The name of its method, which tells apart kinds of one name. A default one may be NULL. */
    const char *method;
    /* A few words on what it gives. */
    const char *summary;
    /* Has the bit (1 << engine) for each engine that can draw it. */
    uint32_t engines;
    /* Has the bit (1 << type) for each type that it can give. */
    uint32_t types;
    /* Whether it gives vectors, along the draw's last axis. */
    bool vector;
    /* The name of its table's values, such as "cov", or NULL for no table. */
    const char *table;
    /* The number of its parameters, without the table. */
    int param_count;
    /* Those parameters, in order. */
    sdraw_param_info params[SDRAW_MAX_PARAMS];
    /* Whether this is the kind that its name alone means. */
    bool default_method;
    /* How many last axes of the table's values make one distribution. */
    int table_axes;
    /* Whether its parameter has one value for each vector, and not one for each component. */
    bool per_vector;
    /* The rough cost of a value, where PCG32's bits cost 1. */
    int cost;
    /* Its usual type on each engine. */
    sdraw_type default_type[SDRAW_MAX_ENGINES];
} sdraw_kind_info;

/* Returns a kind's description, or NULL for a number past the last kind. To list the kinds,
 * count up from 0 until that NULL. */
SDRAW_API const sdraw_kind_info *sdraw_describe(sdraw_kind kind);

/* Finds a kind by its name and its method, or with a null `method` the default one. NumPy's
 * names that begin with "standard_" are understood too. */
SDRAW_API sdraw_status sdraw_find(const char *name, const char *method, sdraw_kind *out);

#ifdef __cplusplus
}
#endif
#endif
