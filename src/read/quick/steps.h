/* What a quick step is, and the loop that feeds it from the cipher. */
#ifndef SDRAW_READ_QUICK_STEPS_H
#define SDRAW_READ_QUICK_STEPS_H

#include "../../engines/ars/pages.h"

#include "../../lanes/doubts.h"
#include "../reader.h"

#define TURN_VECTORS (PAGE_TURN / LANES32)
#define TURN ((size_t)PAGE_TURN) /* values that a step makes in one turn of its loop */
#define MOST_LEVELS 6            /* of the tree of a count's thresholds */

typedef struct quick_plan quick_plan;

/* A step's work. */
typedef struct turns {
    char *items;  /* the engine's, one for each value */
    size_t count; /* a multiple of TURN */
    char *out;
    uint64_t *marks;      /* a bit for each value, clear at first */
    const page_run *next; /* if set, the step leaves these blocks in place of the items */
} turns;

/* Makes values of the items, and marks those that are in doubt. False if it knows that none is. */
typedef bool quick_step(const quick_plan *plan, const turns *t);

typedef struct ziggurat_plan {
    placement placement;
    ziggurat_law law;
} ziggurat_plan;

typedef struct stretch {
    vf64 low, span, least, most;
} stretch;

typedef struct integer_range {
    uint64_t low, span;
} integer_range;

typedef struct coin {
    uint32_t top; /* of p */
    uint64_t yes, no;
} coin;

typedef struct count_tree {
    int levels;
    uint32_t turn;    /* all ones if the blocks are turned */
    uint32_t reflect; /* all ones if the count is taken from the base */
    uint64_t base;
    /* Level k starts at 2^k. The leaves have the highest top that is in doubt. Like the tops, all
     * are less 2^31, since not every instruction set compares unsigned numbers. */
    int32_t nodes[2 << MOST_LEVELS];
} count_tree;

struct quick_plan {
    form items;
    quick_step *step; /* NULL if the items are the values */
    size_t size;      /* of a value */
    bool is_ziggurat; /* whose step can make the next blocks, and which settles its own doubts */
    union {
        stretch stretch;
        ziggurat_plan ziggurat;
        integer_range range;
        coin coin;
        count_tree tree;
    };
};

INLINE bool use_step(quick_plan *plan, form items, quick_step *step) {
    plan->items = items;
    plan->step = step;
    return true;
}

/* For doubts so rare that it costs nothing to mark all of their neighbours too. */
INLINE bool mark_all_if(bool has_doubts, const turns *t) {
    if (has_doubts) {
        memset(t->marks, 0xFF, (t->count + 63) / 64 * 8);
    }
    return has_doubts;
}

INLINE size_t in_whole_turns(size_t count) {
    return (count + TURN - 1) / TURN * TURN;
}

/* Makes the values of items `from` to `to`, where `from` is below 64 and has its value at `out`.
 * Those that share a word of marks with items outside them are made aside. */
INLINE bool step_raggedly(const quick_plan *plan, const turns *all, size_t from, size_t to) {
    const size_t size = plan->size;
    if (!plan->step) {
        memcpy(all->out, all->items + from * size, (to - from) * size);
        return false;
    }
    bool has_doubts = false;
    for (size_t i = 0, end; i < to; i = end) {
        vu64 aside[64 / LANES64];
        const bool is_inside = i >= from && to - i >= 64;
        end = is_inside ? to / 64 * 64 : to < i + 64 ? to : i + 64;
        const turns t = {all->items + i * (is_wide(plan->items) ? 8 : 4), in_whole_turns(end - i),
                         is_inside ? all->out + (i - from) * size : (char *)aside,
                         all->marks + i / 64, NULL};
        has_doubts |= plan->step(plan, &t);
        if (!is_inside) {
            const size_t first = i < from ? from : i;
            memcpy(all->out + (first - from) * size, (char *)aside + (first - i) * size,
                   (end - first) * size);
        }
    }
    return has_doubts;
}

/* Up to LONGEST_SPAN values, whose positions have one high word, a page of items at a time. */
OUTLINED void read_quickly(const quick_plan *plan, const uint64_t *state, uint64_t first,
                           size_t count, char *out, doubts *found) {
    const form f = plan->items;
    const bool shares_rounds = repays_sharing(f, count);
    const bool keeps_to_pages = count >= 2 * in_a_page(f); /* as slices too prefer */
    const size_t skipped = (size_t)first & (keeps_to_pages ? 63 : in_an_output(f) - 1);
    const size_t end = skipped + count;
    const size_t words = (end + 63) / 64;
    found->first = first - skipped;
    for (size_t k = 0; plan->step && k < words; k += 8) {
        memset(found->bits + k, 0, 64);
    }
    pages p;
    open_pages(&p, state, first, count, f, shares_rounds);
    vu64 items[4 * PAGE / LANES64];
    bool has_items = false;
    bool has_doubts = false;
    for (size_t at = 0, lanes; at < end; at += lanes) {
        const uint64_t address = found->first + at;
        const size_t from = at == 0 ? skipped : 0;
        lanes = in_a_page(f) - (keeps_to_pages ? (size_t)address & (in_a_page(f) - 1) : 0);
        lanes = lanes < end - at ? lanes : end - at;
        const bool is_whole = from == 0 && lanes % TURN == 0;
        turns t = {(char *)items, in_whole_turns(lanes), out + (at + from - skipped) * plan->size,
                   found->bits + at / 64, NULL};
        if (!has_items) {
            const bool may_wait =
                is_whole && plan->step && plan->size == 8 && count > LONGEST_SPAN / 2;
            read_page(&p, address, t.count, may_wait ? t.out : NULL,
                      is_whole && !plan->step ? t.out : t.items);
        }
        has_items = plan->is_ziggurat && shares_rounds && is_whole && lanes == in_a_page(f) &&
                    end - at > lanes * 3 / 2;
        if (has_items) {
            const page_run next = run_from(&p, address + lanes, BITS_U64);
            t.next = &next;
            has_doubts |= plan->step(plan, &t);
        } else if (!is_whole) {
            has_doubts |= step_raggedly(plan, &t, from, lanes);
        } else if (plan->step) {
            has_doubts |= plan->step(plan, &t);
        }
    }
    if (has_doubts) {
        found->words = words;
        found->bits[0] &= UINT64_MAX << skipped;
        found->bits[words - 1] &= UINT64_MAX >> (0 - end) % 64;
    }
}

#endif
