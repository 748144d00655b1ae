/* Parses the known-answer file. */
#include "known_answers_shared.h"

#include <stdlib.h>

static sdraw_status out_of_memory(void) {
    return OUT_OF_MEMORY();
}

/* Ends the first piece of `*rest` and moves past it. At the end, pieces are empty. */
static char *cut(char **rest, const char *separator) {
    char *piece = *rest;
    *rest += strcspn(piece, separator);
    if (**rest != '\0') {
        *(*rest)++ = '\0';
    }
    return piece;
}

static size_t count_items(const char *list) {
    size_t count = !same(list, "-");
    for (; *list != '\0'; list++) {
        count += *list == ',';
    }
    return count;
}

/* Exactly `count` of them. A negative one wraps, to its bits as an i64. */
static bool parse_numbers(const char *list, int base, size_t count, uint64_t *out) {
    for (size_t i = 0; i < count; i++) {
        char *end;
        out[i] = strtoull(list, &end, base);
        if (end == list || *end != (i + 1 < count ? ',' : '\0')) {
            return false;
        }
        list = end + 1;
    }
    return count > 0 || same(list, "-");
}

static sdraw_status parse_shape(const char *list, int *rank, uint64_t *shape, uint64_t *length) {
    const size_t axes = count_items(list);
    if (axes > SDRAW_MAX_RANK || !parse_numbers(list, 10, axes, shape)) {
        return malformed("shape");
    }
    *rank = (int)axes;
    *length = 1;
    for (size_t axis = 0; axis < axes; axis++) {
        *length *= shape[axis];
    }
    return SDRAW_OK;
}

static sdraw_status parse_type(const char *name, sdraw_type *out) {
    for (int type = 0; type < SDRAW_TYPE_COUNT; type++) {
        if (same(name, sdraw_type_name((sdraw_type)type))) {
            *out = (sdraw_type)type;
            return SDRAW_OK;
        }
    }
    return malformed("type");
}

static sdraw_status parse_source(const char *text, sdraw_rng *out) {
    if (strncmp(text, "key:", 4) == 0) {
        out->engine = SDRAW_THREEFRY_KEY;
        return parse_numbers(text + 4, 16, 1, out->words) ? SDRAW_OK : malformed("key");
    }
    return same(text, "-") ? SDRAW_OK : sdraw_rng_from_text(text, strlen(text), out);
}

/* An array's items go to `*room`, which moves past them. */
static sdraw_status parse_param(char *text, uint64_t **room, known_param *param) {
    sdraw_param *value = &param->value;
    uint64_t length;
    param->name = cut(&text, ":");
    TRY(parse_type(cut(&text, ":"), &value->type));
    TRY(parse_shape(cut(&text, ":"), &value->rank, param->shape, &length));
    uint64_t *items = value->rank == 0 ? &value->scalar.u64 : *room;
    if (length != count_items(text) ||
        !parse_numbers(text, value->type == SDRAW_F64 ? 16 : 10, (size_t)length, items)) {
        return malformed("parameter");
    }
    if (value->rank > 0) {
        value->data = items;
        value->shape = param->shape;
        *room += length;
    }
    return SDRAW_OK;
}

static sdraw_status parse_range(char **rest, uint64_t length, known_case *c) {
    uint64_t stop;
    uint64_t step;
    if (!parse_numbers(cut(rest, "\t"), 10, 1, &c->start) ||
        !parse_numbers(cut(rest, "\t"), 10, 1, &stop) ||
        !parse_numbers(cut(rest, "\t"), 10, 1, &step) || stop < c->start || stop > length ||
        stop - c->start > SIZE_MAX / sizeof(sdraw_rng) || step == 0 || step > INT32_MAX) {
        return malformed("range");
    }
    c->count = (size_t)(stop - c->start);
    c->step = (size_t)step;
    return SDRAW_OK;
}

static sdraw_status parse_fields(char *rest, uint64_t *room, known_case *c) {
    uint64_t length;
    TRY(parse_source(cut(&rest, "\t"), &c->rng));
    c->name = cut(&rest, "\t");
    c->method = cut(&rest, "\t");
    c->method = same(c->method, "-") ? NULL : c->method;
    TRY(parse_type(cut(&rest, "\t"), &c->type));
    TRY(parse_shape(cut(&rest, "\t"), &c->rank, c->shape, &length));
    for (char *params = cut(&rest, "\t"); *params != '\0' && !same(params, "-");) {
        if (c->param_count == KNOWN_MOST_PARAMS) {
            return malformed("list of parameters");
        }
        TRY(parse_param(cut(&params, " "), &room, &c->params[c->param_count++]));
    }
    TRY(parse_range(&rest, length, c));
    c->after = cut(&rest, "\t");
    const bool parsed =
        checked_count(c) > KNOWN_MOST_IN_FULL
            ? same(cut(&rest, ":"), "crc32") && parse_numbers(rest, 16, 1, c->expected)
            : parse_numbers(rest, 16, checked_count(c), c->expected);
    return parsed ? SDRAW_OK : malformed("list of values");
}

static sdraw_status find_distribution(known_case *c, sdraw_table **table) {
    sdraw_distribution *distribution = &c->distribution;
    c->is_sampler = sdraw_find(c->name, NULL, &distribution->kind) == SDRAW_OK;
    if (!c->is_sampler) {
        return SDRAW_OK;
    }
    TRY(sdraw_find(c->name, c->method, &distribution->kind));
    const sdraw_kind_info *info = sdraw_describe(distribution->kind);
    int used = info->table != NULL;
    for (int k = 0; k < info->param_count; k++) {
        const sdraw_param *param = find_param(c, info->params[k].name);
        if (param) {
            distribution->params[k] = *param;
            used++;
        }
    }
    if (info->table) {
        TRY(sdraw_table_new(distribution->kind, find_param(c, info->table), table));
        distribution->table = *table;
    }
    sdraw_draw draw;
    char after[SDRAW_TEXT_SIZE];
    c->is_draw = known_case_draw(c, &draw, after) == SDRAW_OK;
    return used == c->param_count ? SDRAW_OK : malformed("parameter name");
}

static sdraw_status visit_line(char *line, int number, known_visitor *visit, void *context) {
    known_case c = {.line = number, .name = "?"};
    sdraw_table *table = NULL;
    void *values = NULL;
    uint64_t *room = calloc(count_items(line) + KNOWN_MOST_PARAMS, sizeof *room);
    sdraw_status status = room ? parse_fields(line, room, &c) : out_of_memory();
    if (status == SDRAW_OK) {
        status = find_distribution(&c, &table);
    }
    if (status == SDRAW_OK) {
        values = calloc(c.count > 0 ? c.count : 1, sdraw_type_size(c.type));
        status = values ? visit(&c, values, context) : out_of_memory();
    }
    if (status != SDRAW_OK) {
        (void)sdraw_fail(status, "known answers, line %d (%s): %s", number, c.name,
                         sdraw_last_error());
    }
    free(values);
    sdraw_table_free(table);
    free(room);
    return status;
}

sdraw_status known_answers_visit(const char *text, size_t length, known_visitor *visit,
                                 void *context) {
    char *copy = calloc(length + 1, 1);
    if (!copy) {
        return out_of_memory();
    }
    memcpy(copy, text, length);
    sdraw_status status = SDRAW_OK;
    int number = 1;
    for (char *rest = copy; *rest != '\0' && status == SDRAW_OK; number++) {
        char *line = cut(&rest, "\n");
        line[strcspn(line, "#\r")] = '\0';
        status = *line == '\0' ? SDRAW_OK : visit_line(line, number, visit, context);
    }
    free(copy);
    return status;
}
