/* Sorts numbers, the greatest first, but only where it is asked to: the incremental quicksort of
 * Paredes and Navarro ("Optimal incremental sorting", 2006). Finding the k-th takes linear time. */
#ifndef SDRAW_PREPARE_TOKENS_SORTER_H
#define SDRAW_PREPARE_TOKENS_SORTER_H

#include "../../base/qualifiers.h"

#define SHORT_RUN 12
#define MOST_WALLS 64

/* No value before a wall is less than one after it. `start` is a wall too. */
typedef struct sorter {
    double *values;
    size_t start;
    size_t walls[MOST_WALLS]; /* a stack, with the nearest on top */
    size_t depth;
    uint64_t luck; /* picks pivots, so that no pattern in the values is slow */
} sorter;

INLINE void open_sorter(sorter *s, double *values, size_t count) {
    s->values = values;
    s->start = 0;
    s->walls[0] = count;
    s->depth = 1;
    s->luck = count;
}

static void sort_short_run(double *values, size_t count) {
    for (size_t i = 1; i < count; i++) {
        double sinking = values[i];
        for (size_t k = 0; k < i; k++) { /* longer than stopping early, but with no branch */
            const double held = values[k];
            values[k] = held > sinking ? held : sinking;
            sinking = held < sinking ? held : sinking;
        }
        values[i] = sinking;
    }
}

static double pick_pivot(sorter *s, size_t end) {
    double three[3];
    for (size_t k = 0; k < 3; k++) {
        s->luck = s->luck * UINT64_C(6364136223846793005) + 1;
        three[k] = s->values[s->start + (size_t)((s->luck >> 32) * (end - s->start) >> 32)];
    }
    sort_short_run(three, 3);
    return three[1];
}

/* Moves the values above the pivot, or `with_ties` not below it, to the front. Returns the wall. */
INLINE size_t partition(const sorter *s, size_t end, double pivot, bool with_ties) {
    double *values = s->values;
    size_t wall = s->start;
    for (size_t i = wall; i < end; i++) {
        const double x = values[i];
        values[i] = values[wall];
        values[wall] = x;
        wall += with_ties ? !(x < pivot) : x > pivot;
    }
    return wall;
}

/* Puts the values from place `at` up to the result in their sorted places, with the greater ones
 * before them. A later call must ask for a place from that result on. */
static size_t settle(sorter *s, size_t at) {
    while (s->start <= at) {
        const size_t end = s->walls[s->depth - 1];
        if (end <= at || end - s->start <= SHORT_RUN) {
            sort_short_run(s->values + s->start, end <= at ? 0 : end - s->start);
            s->start = end;
            s->depth--;
            continue;
        }
        const double pivot = pick_pivot(s, end);
        const size_t wall = partition(s, end, pivot, false);
        if (wall == s->start) { /* the pivot is the greatest, so its ties are in order already */
            s->start = partition(s, end, pivot, true);
        } else if (wall <= at) {
            s->start = wall;
        } else {
            s->depth += s->depth < MOST_WALLS; /* to forget a wall only costs time */
            s->walls[s->depth - 1] = wall;
        }
    }
    return s->start;
}

/* Moves the k greatest to the front, and returns the least of them. */
static double select_greatest(double *values, size_t count, size_t k) {
    sorter s;
    open_sorter(&s, values, count);
    (void)settle(&s, k - 1);
    return values[k - 1];
}

#endif
