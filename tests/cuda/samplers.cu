/* Every elementwise sampler and type: against the known answers, then against the CPU. */
#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "harness.cuh"

namespace {

struct launch_shape {
    unsigned blocks, threads;
};
constexpr launch_shape shapes[] = {{0, 0}, {1, 1}, {3, 33}, {7, 256}, {100, 5}};

struct progress {
    size_t scale;
    std::set<std::tuple<int, int, int>> compared; /* kind, engine, type */
};

/* The case's draw with another type and shape, for the CPU and for the GPU. */
struct draw_pair {
    on_device device;
    sdraw_draw cpu = {}, gpu = {};
    bool made;

    draw_pair(known_case c, sdraw_type type, const std::vector<uint64_t> &shape)
        : device(c.distribution) {
        char after[SDRAW_TEXT_SIZE];
        c.type = type;
        c.rank = static_cast<int>(shape.size());
        std::copy(shape.begin(), shape.end(), c.shape);
        made = known_case_draw(&c, &cpu, after) == SDRAW_OK;
        c.distribution = device.distribution;
        made = made && EXPECT_OK(known_case_draw(&c, &gpu, after));
    }

    [[nodiscard]] bytes gpu_range(uint64_t start, size_t count, size_t shift,
                                  launch_shape shape) const {
        const sdraw_cuda_options options = device.options(shape.blocks, shape.threads);
        return read_guarded(gpu.type, count, shift, [&](void *out) {
            return sdraw_cuda_read(&gpu, start, count, out, &options);
        });
    }

    void compare_box(const std::vector<sdraw_slice> &box, size_t shift) const {
        size_t count = 1;
        for (const sdraw_slice &slice : box) {
            count *= slice.count;
        }
        bytes expected(count * sdraw_type_size(cpu.type));
        EXPECT_OK(sdraw_read_box(&cpu, box.data(), expected.data()));
        const sdraw_cuda_options options = device.options(2, 17);
        EXPECT(expected == read_guarded(gpu.type, count, shift, [&](void *out) {
                   return sdraw_cuda_read_box(&gpu, box.data(), out, &options);
               }));
    }
};

void check_known_answer(const known_case &c) {
    const on_device device(c.distribution);
    known_case moved = c;
    moved.distribution = device.distribution;
    sdraw_draw draw;
    char after[SDRAW_TEXT_SIZE];
    if (!EXPECT_OK(known_case_draw(&moved, &draw, after))) {
        return;
    }
    for (size_t k = 0; k < (c.count > 5000 ? 1 : 3); k++) {
        const sdraw_cuda_options options = device.options(shapes[k].blocks, shapes[k].threads);
        const bytes values = read_guarded(draw.type, c.count, k, [&](void *out) {
            return sdraw_cuda_read(&draw, c.start, c.count, out, &options);
        });
        EXPECT_OK(known_case_compare(&c, values.data(), after));
    }
    EXPECT(device.invalid_word() == 0);
}

std::vector<uint64_t> with_first_axis(const known_case &c, uint64_t values) {
    std::vector<uint64_t> shape(c.shape, c.shape + c.rank);
    uint64_t each = 1;
    for (const uint64_t size : shape) {
        each *= std::max<uint64_t>(size, 1);
    }
    shape.insert(shape.begin(), std::max<uint64_t>(values / each, 1) | 1);
    return shape;
}

/* Far more values than the known answers hold, to reach the rare branches of these parameters. */
void compare_at_length(const known_case &c, size_t count) {
    const draw_pair draws(c, c.type, with_first_axis(c, count));
    if (draws.made) {
        count = std::min<uint64_t>(count, draws.cpu.length);
        EXPECT(draws.gpu_range(0, count, 0, shapes[0]) == cpu_range(draws.cpu, 0, count));
    }
}

/* False if the case's parameters do not suit this type or these shapes. */
bool compare_pieces(const known_case &c, sdraw_type type) {
    const draw_pair huge(c, type, {100003, 1000, 99});
    if (!huge.made) {
        return false;
    }
    for (const uint64_t length : {1U, 2U, 15U, 64U, 1001U}) {
        const draw_pair draws(c, type, {length});
        for (size_t k = 0; k < std::size(shapes); k++) {
            const uint64_t start = k % length;
            EXPECT(draws.gpu_range(start, length - start, k * 7 % 16, shapes[k]) ==
                   cpu_range(draws.cpu, start, length - start));
        }
    }
    for (const uint64_t start :
         {(UINT64_C(1) << 32) - 50, huge.cpu.length / 2 - 50, huge.cpu.length - 101}) {
        EXPECT(huge.gpu_range(start, 101, 1, shapes[2]) == cpu_range(huge.cpu, start, 101));
    }
    huge.compare_box({{100002, 4, -30000}, {5, 3, 7}, {1, 37, 1}}, 1);
    huge.compare_box({{70000, 1, 1}, {999, 5, -1}, {98, 3, -40}}, 0);
    huge.compare_box({{70000, 1, 1}, {1, 1, 1}, {2, 1, 1}}, 3);
    return true;
}

/* Each parameter in turn becomes an array with a NaN in it. */
void check_invalid_element(const known_case &c) {
    const uint64_t length = 5;
    const draw_pair scalars(c, c.type, {length});
    const size_t size = sdraw_type_size(scalars.cpu.type);
    for (int k = 0; k < sdraw_describe(c.distribution.kind)->param_count; k++) {
        const sdraw_operand &given = scalars.cpu.operands[k];
        const double x = given.type == SDRAW_F64   ? given.scalar.f64
                         : given.type == SDRAW_I64 ? static_cast<double>(given.scalar.i64)
                                                   : static_cast<double>(given.scalar.u64);
        const double values[length] = {x, x, NAN, x, x};
        known_case broken = c;
        broken.distribution.params[k] = sdraw_array(SDRAW_F64, values, 1, &length);
        const on_device device(broken.distribution);
        broken.distribution = device.distribution;
        broken.rank = 1;
        broken.shape[0] = length;
        sdraw_draw draw;
        char after[SDRAW_TEXT_SIZE];
        EXPECT_OK(known_case_draw(&broken, &draw, after));
        const sdraw_cuda_options options = device.options();
        bytes got = read_guarded(draw.type, length, 0, [&](void *out) {
            return sdraw_cuda_read(&draw, 0, length, out, &options);
        });
        EXPECT(device.invalid_word() == 3);
        if (draw.type <= SDRAW_BF16) {
            EXPECT(got[3 * size - 1] == 0x7F &&
                   got[3 * size - 2] == 0xFF); /* a NaN in every float type */
        }
        const bytes expected = cpu_range(scalars.cpu, 0, length);
        std::memcpy(&got[2 * size], &expected[2 * size], size);
        EXPECT(got == expected);
    }
}

sdraw_status visit(const known_case *c, void *, void *context) {
    auto &done = *static_cast<progress *>(context);
    if (!c->is_draw || sdraw_describe(c->distribution.kind)->vector) {
        return SDRAW_OK;
    }
    subject = std::string(c->name) + " of line " + std::to_string(c->line);
    check_known_answer(*c);
    compare_at_length(*c, done.scale);
    const int engine = c->rng.engine == SDRAW_THREEFRY_KEY ? SDRAW_THREEFRY : c->rng.engine;
    for (int type = 1; type < SDRAW_TYPE_COUNT; type++) {
        const std::tuple<int, int, int> combination(c->distribution.kind, engine, type);
        const bool is_key_normal =
            c->rng.engine == SDRAW_THREEFRY_KEY && c->distribution.kind == SDRAW_NORMAL;
        if (!is_key_normal && done.compared.count(combination) == 0 &&
            compare_pieces(*c, static_cast<sdraw_type>(type))) {
            done.compared.insert(combination);
            known_case typed = *c;
            typed.type = static_cast<sdraw_type>(type);
            check_invalid_element(typed);
        }
    }
    return SDRAW_OK;
}

/* No known answer has a range that suits every integer type. */
void visit_small_integers(sdraw_engine engine, progress *done) {
    for (const sdraw_kind kind : {SDRAW_INTEGERS, SDRAW_INTEGERS_ENDPOINT}) {
        known_case c = {};
        c.rng.engine = engine;
        c.distribution = {
            kind, {sdraw_signed(0), sdraw_signed(kind == SDRAW_INTEGERS ? 2 : 1)}, nullptr};
        for (int type = SDRAW_U8; type <= SDRAW_BOOL; type++) {
            EXPECT(compare_pieces(c, static_cast<sdraw_type>(type)));
            done->compared.emplace(kind, engine, type);
        }
    }
}

} // namespace

void check_samplers(const std::string &known_answers, size_t scale) {
    progress done = {scale, {}};
    EXPECT_OK(known_answers_visit(known_answers.data(), known_answers.size(), visit, &done));
    visit_small_integers(SDRAW_THREEFRY, &done);
    visit_small_integers(SDRAW_ARS, &done);

    for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
        const sdraw_kind_info *info = sdraw_describe(static_cast<sdraw_kind>(kind));
        for (const int engine : {SDRAW_THREEFRY, SDRAW_PCG32, SDRAW_ARS}) {
            const bool in_order_only =
                engine == SDRAW_PCG32 && std::strcmp(info->name, "integers") == 0;
            for (int type = 1; type < SDRAW_TYPE_COUNT; type++) {
                if (!info->vector && !in_order_only &&
                    (info->engines >> engine & info->types >> type & 1)) {
                    subject = std::string(info->name) + " in " +
                              sdraw_type_name(static_cast<sdraw_type>(type));
                    EXPECT(done.compared.count({kind, engine, type}) == 1);
                }
            }
        }
    }
}
