/* What the readers share: a kind's kernel, its prepared columns, and the way out. */

typedef struct kernel {
    preparer *prepare;
    sampler *sample;
    int column_count;
    yield yields;
} kernel;

#define KERNEL_ROW(kind, prepare, sample, column_count, yields)                                    \
    [kind] = {prepare, sample, column_count, yields},

static const kernel kernels[SDRAW_KIND_COUNT] = {
    [SDRAW_NORMAL] = {prepare_typed_pair, NULL, 2, YIELDS_F32_OR_F64},
    [SDRAW_NORMAL_PAIRS] = {prepare_typed_pair, NULL, 2, YIELDS_F32_OR_F64},
    ELEMENTWISE_KERNELS(KERNEL_ROW)};

typedef struct reader {
    const sdraw_draw *draw;
    const kernel *kernel;
    batch b;
    size_t size; /* of a value */
    bool narrows;
    vf64 *c[MAX_COLUMNS];
    vf64 *bounds[2];
} reader;

INLINE size_t at_most_a_batch(uint64_t count) {
    return count < BATCH ? (size_t)count : BATCH;
}

/* Cuts a count so that positions from `first` keep their high word. */
INLINE size_t within_high_word(uint64_t first, size_t count) {
    const uint64_t left = (UINT64_C(1) << 32) - (uint32_t)first;
    return count < left ? count : (size_t)left;
}

/* How many columns open_reader needs. */
INLINE size_t room_for(const sdraw_draw *draw) {
    return (size_t)kernels[draw->kind].column_count + 2;
}

/* Completes the columns, once the operands that vary are loaded. */
INLINE void prepare_columns(reader *r) {
    const sdraw_draw *draw = r->draw;
    for (int k = 0; k < draw->operand_count; k++) {
        if (!draw->operands[k].varies) {
            splat_column(r->c[k], r->b.count,
                         column_bits(draw->kind, operand_at(&draw->operands[k], 0)));
        }
    }
    if (r->narrows && r->kernel->yields != YIELDS_I64) {
        prepare_bounds(&r->b, draw->kind, r->kernel->yields, r->c, r->bounds[0], r->bounds[1]);
    }
    r->kernel->prepare(&r->b, r->c);
}

/* Scalar parameters are prepared here, once, for batches of up to `count` values. */
INLINE void open_reader(reader *r, const sdraw_draw *draw, uint64_t count, column *room) {
    const kernel *k = &kernels[draw->kind];
    const batch b = {1, draw->type, draw->keys[0], NULL, 0, NULL, 0, NULL, draw->table, NULL, NULL};
    r->draw = draw;
    r->kernel = k;
    r->b = b;
    r->size = size_of_type(draw->type);
    r->narrows = needs_narrowing(k->yields, draw->type);
    for (int i = 0; i < k->column_count; i++) {
        r->c[i] = room[i];
    }
    r->bounds[0] = room[k->column_count];
    r->bounds[1] = room[k->column_count + 1];
    if (draw->varies) {
        return;
    }

    prepare_columns(r);
    r->b.shared = room[0];
    r->b.shared_end = room[k->column_count];
    if (count <= LANES32) {
        return;
    }
    const bool holds_f32 = k->yields == YIELDS_F32_OR_F64 && draw->type != SDRAW_F64;
    const int used = k->column_count + (r->narrows && k->yields != YIELDS_I64 ? 2 : 0);
    for (int i = 0; i < used; i++) {
        const uint64_t bits =
            holds_f32 ? load_bits(room[i], 4) * UINT64_C(0x100000001) : load_bits(room[i], 8);
        splat_column(room[i], holds_f32 ? half_of(at_most_a_batch(count)) : at_most_a_batch(count),
                     bits);
    }
}

/* Makes the batch that of the `count` values from position `first`. */
INLINE void bind_range(reader *r, uint64_t first, size_t count) {
    r->b.first = first;
    r->b.count = count;
    if (r->draw->varies) {
        for (int k = 0; k < r->draw->operand_count; k++) {
            if (r->draw->operands[k].varies) {
                load_range(r->draw, &r->draw->operands[k], first, count, r->c[k]);
            }
        }
        prepare_columns(r);
    }
}

/* Where a batch is written in one burst, this lets memory work while the values are being made. */
INLINE void expect_output(const char *out, size_t bytes) {
#ifdef __GNUC__
    for (size_t at = 0; at < bytes; at += 64) {
        __builtin_prefetch(out + at, 1);
    }
#else
    (void)out;
    (void)bytes;
#endif
}

/* Leaves the batch's values packed as the draw's type. */
INLINE void narrow(const reader *r, vf64 *values) {
    if (r->narrows && r->kernel->yields == YIELDS_I64) {
        narrow_integers(&r->b, r->size, values);
    } else if (r->narrows) {
        narrow_floats(&r->b, r->kernel->yields, r->bounds[0], r->bounds[1], values);
    }
}

INLINE void emit(const reader *r, vf64 *values, char *out) {
    narrow(r, values);
    memcpy(out, values, r->b.count * r->size);
}
