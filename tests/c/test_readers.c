/* However a draw is cut, the pieces make the whole: for every sampler and instruction set. */
#include "subjects.h"
#include "thread_watch.h"

/* Every length to past the widest unrolled vector, then those around a batch and its multiples. */
static size_t next_length(size_t n) {
    const size_t far[] = {127, 255, 511, 1023};
    for (size_t i = 0; n >= 70 && i < COUNT(far); i++) {
        if (n < far[i] + 2) {
            return n < far[i] ? far[i] : n + 1;
        }
    }
    return n + 1;
}

#define EVERY_LENGTH(n)                                                                            \
    size_t n = 0;                                                                                  \
    (n) <= 1025;                                                                                   \
    (n) = next_length(n)

static void check_range(const sdraw_draw *draw, const char *whole, size_t start, size_t count,
                        size_t misalignment) {
    const size_t size = sdraw_type_size(draw->type);
    const guarded out = guarded_new(count * size, misalignment);
    OK(sdraw_read(draw, start, count, out.data));
    HOLDS(out, whole + start * size);
}

static void check_halves(const sdraw_draw *draw, const char *whole, size_t start, size_t count) {
    const size_t size = sdraw_type_size(draw->type);
    const size_t other = (size_t)(draw->length + 1) / 2 + start;
    const size_t fewer = count > 0 && other + count > draw->length;
    const guarded first = guarded_new(count * size, pick_below(64));
    const guarded second = guarded_new((count - fewer) * size, pick_below(64));
    OK(sdraw_read_halves(draw, start, count, first.data, second.data));
    HOLDS(first, whole + start * size);
    HOLDS(second, whole + (count > 0 ? other * size : 0));
}

static char *gather(const char *whole, size_t size, const uint64_t *positions, size_t count) {
    char *values = allocate(count * size);
    for (size_t i = 0; i < count; i++) {
        memcpy(values + i * size, whole + positions[i] * size, size);
    }
    return values;
}

static void check_positions(const sdraw_draw *draw, const char *whole, size_t count) {
    const size_t size = sdraw_type_size(draw->type);
    uint64_t *positions = allocate(count * sizeof *positions);
    for (size_t i = 0; i < count; i++) {
        const bool goes_on = i > 0 && positions[i - 1] + 1 < draw->length && pick_below(3) == 0;
        positions[i] = goes_on ? positions[i - 1] + 1 : pick_below(draw->length);
    }
    char *wanted = gather(whole, size, positions, count);
    const guarded out = guarded_new(count * size, pick_below(64));
    OK(sdraw_read_positions(draw, positions, count, out.data));
    HOLDS(out, wanted);
    free(wanted);
    free(positions);
}

static void check_box(const sdraw_draw *draw, const char *whole, int rank, const sdraw_slice *box) {
    const size_t size = sdraw_type_size(draw->type);
    size_t count = 1;
    for (int axis = 0; axis < rank; axis++) {
        count *= (size_t)box[axis].count;
    }
    uint64_t *positions = allocate(count * sizeof *positions);
    for (size_t i = 0; i < count; i++) {
        uint64_t rest = i;
        uint64_t spacing = 1;
        for (int axis = rank - 1; axis >= 0; axis--) {
            const sdraw_slice slice = box[axis];
            positions[i] += (slice.start + rest % slice.count * (uint64_t)slice.step) * spacing;
            rest /= slice.count;
            spacing *= draw->shape[axis];
        }
    }
    char *wanted = gather(whole, size, positions, count);
    const guarded out = guarded_new(count * size, pick_below(64));
    OK(sdraw_read_box(draw, box, out.data));
    HOLDS(out, wanted);
    free(wanted);
    free(positions);
}

static sdraw_slice pick_slice(uint64_t size) {
    const int64_t steps[] = {1, 1, -1, 2, -3};
    const int64_t step = steps[pick_below(COUNT(steps))];
    const uint64_t edge = step > 0 ? 0 : size - 1;
    const uint64_t start = pick_below(2) ? edge : pick_below(size);
    const uint64_t most = (step > 0 ? size - 1 - start : start) / (uint64_t)llabs(step) + 1;
    return (sdraw_slice){start, pick_below(3) ? most : pick_below(most + 1), step};
}

TEST(ranges_of_every_length_and_misalignment) {
    EACH_SUBJECT (s) {
        for (unsigned axes = 0; axes < 2; axes++) {
            example *e = example_new(&s, LAYOUT(367, 3), axes, ALL_VARIANTS);
            const sdraw_draw draw = draw_of(e);
            const size_t length = length_of(e->draw);
            char *whole = values_of(e);
            EACH_ISA (isa) {
                for (EVERY_LENGTH(n)) {
                    check_range(&draw, whole, pick_below(length - n + 1), n, pick_below(64));
                }
                for (size_t misalignment = 0; misalignment < 64; misalignment++) {
                    check_range(&draw, whole, misalignment, 35, misalignment);
                }
                check_range(&draw, whole, length, 0, 0);
                check_range(&draw, whole, 1, length - 1, 0);
                check_range(&draw, whole, 0, length - 1, 0);
            }
            free(whole);
            example_free(e);
        }
    }
}

/* Box-Muller on ThreeFry is the exception, and is compared with its own draw. */
TEST(a_fill_of_every_length_is_the_start_of_a_longer_one) {
    EACH_SUBJECT (s) {
        const unsigned variant = 1U << pick_below(VARIANTS);
        const uint64_t width = s.info->vector ? 2 : 1;
        example *e = example_new(&s, LAYOUT(1100, width), 0, variant);
        char *whole = values_of(e);
        for (EVERY_LENGTH(n)) {
            e->draw.shape[0] = n;
            if (s.kind == SDRAW_NORMAL && s.engine == SDRAW_THREEFRY) {
                const sdraw_draw draw = draw_of(e);
                for (uint64_t i = 0; i < n; i++) {
                    OK(sdraw_read_positions(&draw, &i, 1, whole + i * s.size));
                }
            }
            EACH_ISA (isa) {
                const guarded out = guarded_new(length_of(e->draw) * s.size, pick_below(64));
                OK(fill_of(e, out.data));
                HOLDS(out, whole);
            }
        }
        free(whole);
        example_free(e);
    }
}

/* Positions are sorted for these, and a spaced box lists a vector's worth at a time. */
TEST(scattered_components_of_long_vectors) {
    const uint64_t widths[] = {16, 300, 5001};
    EACH_SUBJECT (s) {
        for (size_t i = 0; s.info->vector && i < COUNT(widths); i++) {
            const uint64_t width = s.info->table_axes == 2 ? widths[i % 2] : widths[i];
            example *e = example_new(&s, LAYOUT(3, width), 0, ALL_VARIANTS);
            const sdraw_draw draw = draw_of(e);
            char *whole = values_of(e);
            check_positions(&draw, whole, 2 * (size_t)width);
            check_positions(&draw, whole, 5);
            check_box(&draw, whole, 2, (sdraw_slice[]){{0, 3, 1}, {1, width / 2, 2}});
            check_box(&draw, whole, 2, (sdraw_slice[]){{2, 2, -1}, {width - 1, width, -1}});
            free(whole);
            example_free(e);
        }
    }
}

TEST(halves_boxes_and_positions) {
    const layout layouts[] = {
        {0, {0}},       LAYOUT(1),        LAYOUT(6, 10),      LAYOUT(7, 67),
        LAYOUT(401, 3), LAYOUT(5, 1, 13), LAYOUT(3, 4, 5, 2),
    };
    EACH_SUBJECT (s) {
        for (size_t i = s.info->vector; i < COUNT(layouts); i++) {
            example *e = example_new(&s, layouts[i], (unsigned)pick_below(16), ALL_VARIANTS);
            const sdraw_draw draw = draw_of(e);
            const size_t half = (length_of(e->draw) + 1) / 2;
            char *whole = values_of(e);
            EACH_ISA (isa) {
                const size_t start = pick_below(half + 1);
                check_halves(&draw, whole, 0, half);
                check_halves(&draw, whole, start, half - start);
                check_halves(&draw, whole, start, pick_below(half - start + 1));
                check_positions(&draw, whole, pick_below(i == 4 ? 600 : 20));
                for (int round = 0; round < 6; round++) {
                    sdraw_slice box[MOST_AXES];
                    const int rank = draw.rank;
                    for (int axis = 0; axis < rank; axis++) {
                        box[axis] = pick_slice(draw.shape[axis]);
                    }
                    check_box(&draw, whole, rank, box);
                }
            }
            free(whole);
            example_free(e);
        }
    }
}

/* Lanes count positions in 32-bit halves; a value read alone has no carry to miss. */
TEST(ranges_that_cross_a_multiple_of_2_to_the_32) {
    enum { READ = 301 };
    const layout huge = LAYOUT((UINT64_C(1) << 43) + 1, 5, 3);
    const uint64_t length = huge.shape[0] * 15;
    const uint64_t marks[] = {UINT64_C(1) << 31, UINT64_C(1) << 32, (length + 1) / 2,
                              (length + 1) / 2 + (UINT64_C(5) << 32), length - READ};
    EACH_SUBJECT (s) {
        for (size_t i = 0; i < COUNT(marks); i++) {
            example *e = example_new(&s, huge, pick_below(2) ? 6 : 0, ALL_VARIANTS);
            const sdraw_draw draw = draw_of(e);
            const uint64_t start = marks[i] - pick_below(READ);
            uint64_t positions[READ];
            char wanted[READ * 8];
            select_isa(0);
            for (size_t k = 0; k < READ; k++) {
                positions[k] = start + k;
                OK(sdraw_read(&draw, positions[k], 1, wanted + k * s.size));
            }
            EACH_ISA (isa) {
                const guarded range = guarded_new(READ * s.size, 0);
                const guarded listed = guarded_new(READ * s.size, 0);
                OK(sdraw_read(&draw, start, READ, range.data));
                OK(sdraw_read_positions(&draw, positions, READ, listed.data));
                HOLDS(range, wanted);
                HOLDS(listed, wanted);
            }
            example_free(e);
        }
    }
}

TEST(every_reader_on_threads) {
    OK(sdraw_set_isa(NULL));
    EACH_SUBJECT (s) {
        if (!s.is_default) {
            continue;
        }
        const uint64_t rows = (threaded_length(&s) / 75 + 2) | 1; /* enough for each half */
        example *e = example_new(&s, LAYOUT(rows, 53, 3), (unsigned)pick_below(4), ALL_VARIANTS);
        const sdraw_draw draw = draw_of(e);
        const size_t length = length_of(e->draw);
        char *whole = allocate(length * s.size);
        OK(sdraw_set_threads(1));
        OK(fill_of(e, whole));
        OK(sdraw_set_threads(7));
        ON_THREADS(check_range(&draw, whole, 1, length - 2, 1));
        ON_THREADS(check_halves(&draw, whole, 0, (length + 1) / 2));
        ON_THREADS(check_positions(&draw, whole, length));
        ON_THREADS(check_box(&draw, whole, 3,
                             (sdraw_slice[]){{rows - 1, rows, -1}, {1, 50, 1}, {0, 3, 1}}));
        ON_THREADS(
            check_box(&draw, whole, 3, (sdraw_slice[]){{0, rows, 1}, {0, 53, 1}, {2, 3, -1}}));
        free(whole);
        example_free(e);
    }
}

TEST(a_box_of_the_largest_draw_costs_only_itself) {
    const sdraw_distribution bits = {.kind = SDRAW_BITS};
    const uint64_t side = UINT64_C(1) << 24;
    const sdraw_slice corners[] = {{side - 1, 2, 1 - (int64_t)side}, {0, 2, (int64_t)side - 1}};
    const uint64_t wanted[] = {sdraw_block(9, side * side - side), sdraw_block(9, side * side - 1),
                               sdraw_block(9, 0), sdraw_block(9, side - 1)};
    uint64_t got[4];
    sdraw_draw draw;
    OK(sdraw_draw_from_key((sdraw_key){9}, &bits, SDRAW_U64, SHAPE(side, side), &draw));
    OK(sdraw_read_box(&draw, corners, got));
    SAME_BYTES(got, wanted, sizeof wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranges_of_every_length_and_misalignment),
        cmocka_unit_test(a_fill_of_every_length_is_the_start_of_a_longer_one),
        cmocka_unit_test(scattered_components_of_long_vectors),
        cmocka_unit_test(halves_boxes_and_positions),
        cmocka_unit_test(ranges_that_cross_a_multiple_of_2_to_the_32),
        cmocka_unit_test(every_reader_on_threads),
        cmocka_unit_test(a_box_of_the_largest_draw_costs_only_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
