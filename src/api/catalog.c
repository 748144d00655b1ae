/* Looking up engines, samplers and types. */
#include "../samplers/catalog.h"
#include "../base/types.h"
#include "../engines/engines.h"
#include "../engines/offers.h"
#include "../engines/text.h"
#include "../system/errors.h"

const sdraw_kind_info *sdraw_describe(sdraw_kind kind) {
    return (unsigned)kind < SDRAW_KIND_COUNT ? &catalog[kind] : NULL;
}

/* R asks at every call, and the first letter spares it most calls of strcmp. */
static bool is_same_name(const char *a, const char *b) {
    return a[0] == b[0] && strcmp(a, b) == 0;
}

sdraw_status sdraw_find(const char *name, const char *method, sdraw_kind *out) {
    REQUIRE(name);
    REQUIRE(out);
    const char *plain = strncmp(name, "standard_", 9) == 0 ? name + 9 : name;
    char methods[128] = "";
    bool known = false;
    for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
        const sdraw_kind_info *info = &catalog[kind];
        if (!is_same_name(name, info->name) && !is_same_name(plain, info->name)) {
            continue;
        }
        if (method ? info->method && strcmp(method, info->method) == 0 : info->default_method) {
            *out = (sdraw_kind)kind;
            return SDRAW_OK;
        }
        if (info->method) {
            const size_t used = strlen(methods);
            (void)snprintf(methods + used, sizeof methods - used, "%s%s", used > 0 ? ", " : "",
                           info->method);
        }
        known = true;
    }
    if (known) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "%s has no method \"%.40s\"; it has %s", name, method,
                    methods[0] ? methods : "none");
    }
    return FAIL(SDRAW_ERROR_ARGUMENT, "there is no sampler named \"%.40s\"", name);
}

size_t sdraw_type_size(sdraw_type type) {
    return size_of_type(type);
}

const char *sdraw_type_name(sdraw_type type) {
    return name_of_type(type);
}

uint64_t sdraw_calls(sdraw_kind kind) {
    return calls_of(kind);
}

const sdraw_engine_info *sdraw_describe_engine(sdraw_engine engine) {
    return (unsigned)engine < SDRAW_ENGINE_COUNT ? &engines[engine]->info : NULL;
}

sdraw_status sdraw_find_engine(const char *name, sdraw_engine *out) {
    REQUIRE(name);
    REQUIRE(out);
    char known[128] = "";
    for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
        const sdraw_engine_info *info = &engines[engine]->info;
        if (strcmp(name, info->name) == 0 || strcmp(name, info->prefix) == 0) {
            *out = (sdraw_engine)engine;
            return SDRAW_OK;
        }
        const size_t used = strlen(known);
        (void)snprintf(known + used, sizeof known - used, "%s%s", engine > 0 ? ", " : "",
                       info->name);
    }
    return FAIL(SDRAW_ERROR_ARGUMENT, "there is no engine named \"%s\"; there are %s",
                excerpt_of(name, strlen(name)).text, known);
}
