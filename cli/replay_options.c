#include "replay_options.h"

#include "decimal.h"
#include "files.h"

#include <string.h>

static int place_of(const clause *c, const char *option, size_t length) {
    for (int i = 0; i < MOST_OPTIONS && c->options[i]; i++) {
        if (strlen(c->options[i]) == length && strncmp(c->options[i], option, length) == 0) {
            return i;
        }
    }
    return -1;
}

sdraw_status read_clause(arguments_left *left, clause *c) {
    while (left->next < left->end && **left->next == '-') {
        const char *option = *left->next++;
        const size_t length = strcspn(option, "=");
        const int place = place_of(c, option, length);
        if (place < 0) {
            return REFUSE("%s has no option %.40s; see samedraw replay --help", c->name, option);
        }
        if (c->given[place]) {
            return REFUSE("%s is given twice", c->options[place]);
        }
        if (!option[length] && left->next == left->end) {
            return REFUSE("%s needs a value", option);
        }
        c->given[place] = option[length] ? option + length + 1 : *left->next++;
    }
    return SDRAW_OK;
}

const char *option_text(const clause *c, const char *option) {
    const int place = place_of(c, option, strlen(option));
    return place < 0 ? NULL : c->given[place];
}

sdraw_status real_option(const clause *c, const char *option, double *out) {
    const char *text = option_text(c, option);
    if (!text) {
        return SDRAW_OK;
    }
    char *end;
    *out = parse_real(text, &end);
    return end > text && !*end ? SDRAW_OK : REFUSE("%s must be a number, not %.40s", option, text);
}

sdraw_status integer_option(const clause *c, const char *option, int64_t *out) {
    const char *text = option_text(c, option);
    whole_number number;
    if (!text) {
        return SDRAW_OK;
    }
    if (!read_whole(text, strlen(text), &number) || number.is_2_to_64 ||
        (!number.negative && number.size > INT64_MAX)) {
        return REFUSE("%s must be a whole number from -2^63 to 2^63-1, not %.40s", option, text);
    }
    *out = (int64_t)(number.negative ? 0 - number.size : number.size);
    return SDRAW_OK;
}

sdraw_status either_option(const clause *c, const char *option, const char *no, const char *yes,
                           bool *out) {
    const char *text = option_text(c, option);
    if (text && strcmp(text, no) != 0 && strcmp(text, yes) != 0) {
        return REFUSE("%s must be %s or %s, not %.40s", option, no, yes, text);
    }
    *out = text ? strcmp(text, yes) == 0 : *out;
    return SDRAW_OK;
}

sdraw_status list_option(const clause *c, const char *option, bool whole, number_list *out) {
    const char *text = option_text(c, option);
    if (!text) {
        return SDRAW_OK;
    }
    const list_syntax syntax = {.name = option + 2, .whole = whole, .from_file = *text == '@'};
    TRY(syntax.from_file ? read_list_file(text + 1, syntax, out)
                         : read_text_list(text, syntax, out));
    if (out->count == 0 || (out->shape[0] > 1 && out->shape[1] > 1)) {
        return REFUSE("%s must be one row or one column of numbers", option);
    }
    if (whole && out->type == SDRAW_U64) {
        const uint64_t *items = out->items;
        size_t fitting = 0;
        while (fitting < out->count && items[fitting] <= INT64_MAX) {
            fitting++;
        }
        out->type = fitting == out->count ? SDRAW_I64 : SDRAW_U64;
    }
    return out->type == (whole ? SDRAW_I64 : SDRAW_F64)
               ? SDRAW_OK
               : REFUSE("%s must hold %s", option, whole ? "i64" : "f64");
}
