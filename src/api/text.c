/* States as text, alone and one to a line. */
#include "../engines/text.h"
#include "../engines/engines.h"
#include "../system/errors.h"
#include "call.h"
#include "packed.h"

static char *print_state(sdraw_engine engine, const uint64_t *words, char *text) {
    const char *prefix = engines[engine]->info.prefix;
    while (*prefix != '\0') {
        *text++ = *prefix++;
    }
    return engines[engine]->print(words, text);
}

static sdraw_status read_engine(cursor *c, sdraw_engine *out) {
    const size_t length = field_length(*c);
    for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
        const char *prefix = engines[engine]->info.prefix;
        bool same = length == strlen(prefix);
        for (size_t i = 0; same && i < length; i++) {
            same = lower_case(c->at[i]) == prefix[i];
        }
        if (same) {
            c->at += length;
            *out = (sdraw_engine)engine;
            return SDRAW_OK;
        }
    }
    if (c->at == c->end) {
        return FAIL(SDRAW_ERROR_STATE, "the state text is empty");
    }
    char known[128] = "";
    for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
        const size_t used = strlen(known);
        (void)snprintf(known + used, sizeof known - used, "%s%s:", engine > 0 ? " or " : "",
                       engines[engine]->info.prefix);
    }
    return FAIL(SDRAW_ERROR_STATE,
                "the state text has an unknown engine, \"%s\": it must begin with %s",
                excerpt_of(c->at, length).text, known);
}

/* `wanted` is SDRAW_ENGINE_COUNT for any engine. */
static sdraw_status parse_state(const char *text, size_t length, sdraw_engine wanted,
                                sdraw_rng *out) {
    REQUIRE(text);
    cursor c = trimmed(text, length);
    sdraw_rng rng = {0};
    TRY(read_engine(&c, &rng.engine));
    if (wanted != SDRAW_ENGINE_COUNT && rng.engine != wanted) {
        return FAIL(SDRAW_ERROR_STATE, "the state text is of the engine %s, not %s",
                    engines[rng.engine]->info.prefix, engines[wanted]->info.prefix);
    }
    TRY(engines[rng.engine]->parse(&c, rng.words));
    TRY(expect_end(c));
    TRY(check_rng(&rng));
    *out = rng;
    return SDRAW_OK;
}

sdraw_status sdraw_rng_to_text(const sdraw_rng *rng, char text[SDRAW_TEXT_SIZE]) {
    REQUIRE(rng);
    REQUIRE(text);
    TRY(check_engine(rng->engine));
    *print_state(rng->engine, rng->words, text) = '\0';
    return SDRAW_OK;
}

sdraw_status sdraw_rng_from_text(const char *text, size_t length, sdraw_rng *out) {
    REQUIRE(out);
    return parse_state(text, length, SDRAW_ENGINE_COUNT, out);
}

sdraw_status sdraw_engine_of_text(const char *text, size_t length, sdraw_engine *out) {
    REQUIRE(text);
    REQUIRE(out);
    cursor c = trimmed(text, length);
    return read_engine(&c, out);
}

/* ---- The typed states ---- */

void sdraw_state_to_text(sdraw_state state, char text[SDRAW_TEXT_SIZE]) {
    *print_state(SDRAW_THREEFRY, sdraw_rng_of_state(state).words, text) = '\0';
}

sdraw_status sdraw_state_from_text(const char *text, size_t length, sdraw_state *out) {
    sdraw_rng rng;
    TRY(parse_state(text, length, SDRAW_THREEFRY, &rng));
    return sdraw_state_of_rng(&rng, out);
}

void sdraw_pcg32_to_text(const sdraw_pcg32 *rng, char text[SDRAW_TEXT_SIZE]) {
    *print_state(SDRAW_PCG32, sdraw_rng_of_pcg32(rng).words, text) = '\0';
}

sdraw_status sdraw_pcg32_from_text(const char *text, size_t length, sdraw_pcg32 *out) {
    sdraw_rng rng;
    TRY(parse_state(text, length, SDRAW_PCG32, &rng));
    return sdraw_pcg32_of_rng(&rng, out);
}

/* ---- Chains ---- */

sdraw_status sdraw_chains_to_text(const sdraw_chains *chains, char *text, size_t room,
                                  size_t *length) {
    TRY(check_chains(chains));
    REQUIRE(text);
    REQUIRE(length);
    char line[SDRAW_TEXT_SIZE];
    const size_t each =
        (size_t)(print_state(chains->engine, (uint64_t[SDRAW_MAX_WORDS]){0}, line) - line) + 1;
    if (room == 0 || room / each < chains->count) {
        return FAIL(SDRAW_ERROR_SIZE,
                    "%" PRIu64 " bytes are too few for the text of %" PRIu64 " chains",
                    (uint64_t)room, (uint64_t)chains->count);
    }
    const size_t words = words_of_engine(chains->engine);
    for (size_t i = 0; i < chains->count; i++) {
        *print_state(chains->engine, state_of_chain(chains, words, i), text + i * each) = '\n';
    }
    *length = chains->count > 0 ? chains->count * each - 1 : 0;
    text[*length] = '\0';
    return SDRAW_OK;
}

/* Counts the states and finds their engine, and stores them if `out` has words. */
static sdraw_status parse_lines(cursor rest, sdraw_chains *out) {
    size_t count = 0;
    for (uint64_t at_line = 1; rest.at < rest.end; at_line++) {
        const char *end = rest.at;
        while (end < rest.end && *end != '\n' && *end != '\r') {
            end++;
        }
        const cursor line = trimmed(rest.at, (size_t)(end - rest.at));
        rest.at = end + (rest.end - end >= 2 && memcmp(end, "\r\n", 2) == 0 ? 2 : end < rest.end);
        if (line.at == line.end) {
            continue;
        }
        sdraw_rng rng;
        const sdraw_status status = parse_state(line.at, (size_t)(line.end - line.at),
                                                count > 0 ? out->engine : SDRAW_ENGINE_COUNT, &rng);
        if (status != SDRAW_OK) {
            return FAIL(status, "line %" PRIu64 ": %s", at_line, last_error.message);
        }
        out->engine = rng.engine;
        if (out->words) {
            copy_words(out->words + count * words_of_engine(rng.engine), rng.words,
                       words_of_engine(rng.engine));
        }
        count++;
    }
    out->count = count;
    return check_counts_calls(out->engine, "chains or children");
}

sdraw_status sdraw_chains_from_text(const char *text, size_t length, sdraw_chains *out) {
    REQUIRE(text);
    REQUIRE(out);
    const cursor all = {.at = text, .end = text + length};
    sdraw_chains found = {.engine = SDRAW_THREEFRY};
    TRY(parse_lines(all, &found));
    if (out->words && out->count != found.count) {
        return FAIL(SDRAW_ERROR_SIZE, "the text has %" PRIu64 " states, not %" PRIu64,
                    (uint64_t)found.count, (uint64_t)out->count);
    }
    found.words = out->words;
    *out = found;
    return found.words ? parse_lines(all, out) : SDRAW_OK;
}
