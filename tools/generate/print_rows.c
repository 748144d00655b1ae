/* Prints each sampler's row as a line of JSON, for catalog.py. It needs no built library. */
#include <stdio.h>

#include "../../src/samplers/catalog.h"

static void print_text(const char *key, const char *text) {
    printf(text ? "\"%s\": \"%s\", " : "\"%s\": %s, ", key, text ? text : "null");
}

static void print_flag(const char *key, bool flag) {
    printf("\"%s\": %s, ", key, flag ? "true" : "false");
}

static void print_param(const sdraw_param_info *param) {
    printf("{\"fallback\": \"%a\", \"min\": \"%a\", \"max\": \"%a\", ", param->fallback, param->min,
           param->max);
    print_text("name", param->name);
    print_text("domain", param->domain);
    print_flag("whole", param->whole);
    printf("\"slope\": %d}", (int)param->slope);
}

static void print_engines_and_types(const sdraw_kind_info *info) {
#define NAME_OF(engine, name, has, reals, unused) [engine] = (name),
    const char *const engines[] = {EACH_ENGINE(NAME_OF, 0)};
    printf("\"engines\": \"");
    for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
        printf(" %s", info->engines >> engine & 1 ? engines[engine] : "");
    }
    printf("\", \"types\": \"");
    for (int type = 1; type < SDRAW_TYPE_COUNT; type++) {
        printf(" %s", info->types >> type & 1 ? name_of_type((sdraw_type)type) : "");
    }
    printf("\", \"default_type\": {");
    for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
        printf("%s\"%s\": \"%s\"", engine > 0 ? ", " : "", engines[engine],
               name_of_type(info->default_type[engine]));
    }
    printf("}, ");
}

int main(void) {
    for (const sdraw_kind_info *info = catalog; info < catalog + SDRAW_KIND_COUNT; info++) {
        printf("{\"table_axes\": %d, ", info->table_axes);
        print_flag("is_cheap", is_cheap((sdraw_kind)(info - catalog)));
        print_text("name", info->name);
        print_text("method", info->method);
        print_text("summary", info->summary);
        print_text("table", info->table);
        print_flag("default_method", info->default_method);
        print_flag("vector", info->vector);
        print_flag("per_vector", info->per_vector);
        print_engines_and_types(info);
        printf("\"params\": [");
        for (int k = 0; k < info->param_count; k++) {
            printf("%s", k > 0 ? ", " : "");
            print_param(&info->params[k]);
        }
        printf("]}\n");
    }
}
