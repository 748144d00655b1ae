/* Sorting by 64-bit keys, in time that grows with the count alone. */
#ifndef SDRAW_API_RADIX_SORT_H
#define SDRAW_API_RADIX_SORT_H

#include "../system/host.h"

typedef struct keyed_item {
    uint64_t key, item;
} keyed_item;

/* One pass of a radix sort, by the byte of key - least that starts at bit `shift`. */
static void sort_by_digit(const keyed_item *from, keyed_item *to, size_t count, uint64_t least,
                          int shift) {
    size_t starts[257] = {0};
    for (size_t i = 0; i < count; i++) {
        starts[((from[i].key - least) >> shift & 255) + 1]++;
    }
    for (size_t digit = 1; digit < 256; digit++) {
        starts[digit] += starts[digit - 1];
    }
    for (size_t i = 0; i < count; i++) {
        to[starts[(from[i].key - least) >> shift & 255]++] = from[i];
    }
}

/* A stable sort by (key - the least key) >> shift. Returns whichever array has the result, which
 * is in no order if the host stopped the work. */
static keyed_item *sort_by_leading_bits(keyed_item *items, keyed_item *spare, size_t count,
                                        int shift) {
    uint64_t least = UINT64_MAX;
    uint64_t most = 0;
    for (size_t i = 0; i < count; i++) {
        least = items[i].key < least ? items[i].key : least;
        most = items[i].key > most ? items[i].key : most;
    }
    keyed_item *sorted = items;
    for (; shift < 64 && (most - least) >> shift != 0 && !should_stop(count); shift += 8) {
        keyed_item *next = sorted == items ? spare : items;
        sort_by_digit(sorted, next, count, least, shift);
        sorted = next;
    }
    return sorted;
}

#endif
