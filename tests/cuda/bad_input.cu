/* Refusals leave the state and the output as they were, and name their cause. */
#include "harness.cuh"

namespace {

const uint64_t length = 4;
const sdraw_distribution normal = {SDRAW_NORMAL, {}, nullptr};

void expect_refusal(const char *cause, const sdraw_distribution &distribution, void *out,
                    const sdraw_cuda_options &options = {}) {
    subject = cause;
    sdraw_state rng = sdraw_seed(1);
    EXPECT(sdraw_cuda_fill(&rng, &distribution, SDRAW_DEFAULT_TYPE, 1, &length, out, &options) !=
           SDRAW_OK);
    EXPECT(std::strstr(sdraw_last_error(), cause) != nullptr);
    EXPECT(rng.counter == 0);

    sdraw_set_seed(1);
    EXPECT(sdraw_cuda_fill(nullptr, &distribution, SDRAW_DEFAULT_TYPE, 1, &length, out, &options) !=
           SDRAW_OK);
    EXPECT(sdraw_get_state(&rng) == SDRAW_OK && rng.counter == 0);

    sdraw_rng ars = sdraw_default_rng(1);
    EXPECT_OK(sdraw_set_global(&ars));
    for (sdraw_rng *any : {&ars, static_cast<sdraw_rng *>(nullptr)}) {
        EXPECT(sdraw_cuda_rng_fill(any, &distribution, SDRAW_DEFAULT_TYPE, 1, &length, out,
                                   &options) != SDRAW_OK);
    }
    EXPECT(ars.words[2] == 0);
    EXPECT(sdraw_get_global(&ars) == SDRAW_OK && ars.words[2] == 0);

    sdraw_pcg32 pcg = sdraw_pcg32_seed(1, 2);
    EXPECT(sdraw_cuda_pcg32_fill(&pcg, &distribution, SDRAW_DEFAULT_TYPE, 1, &length, out,
                                 &options) != SDRAW_OK);
    EXPECT(pcg.state == sdraw_pcg32_seed(1, 2).state);
}

void check_refusals() {
    const device_buffer out(bytes(64, 0xA5));
    double host[length] = {0.5, 0.5, 0.5, 0.5};
    const sdraw_param array = sdraw_array(SDRAW_F64, host, 1, &length);
    expect_refusal("the output is in host memory", normal, host);
    expect_refusal("null pointer", normal, nullptr);
    expect_refusal("not aligned", normal, out.data() + 1);
    expect_refusal("scale must be", {SDRAW_NORMAL, {sdraw_real(0), sdraw_real(-1)}, nullptr},
                   out.data());
    expect_refusal("loc must be on the GPU", {SDRAW_NORMAL, {array}, nullptr}, out.data());
    sdraw_param mislabelled = array;
    mislabelled.on_device = true;
    expect_refusal("loc is in host memory", {SDRAW_NORMAL, {mislabelled}, nullptr}, out.data());
    expect_refusal("`invalid` word", on_device({SDRAW_BERNOULLI, {array}, nullptr}).distribution,
                   out.data());
    expect_refusal("not vectors", {SDRAW_SPHERE, {}, nullptr}, out.data());
    expect_refusal("at most 256 threads", normal, out.data(), {nullptr, nullptr, nullptr, 1, 257});
    expect_refusal("could not be launched", normal, out.data(),
                   {nullptr, nullptr, nullptr, 1U << 31, 1});

    sdraw_table *table = nullptr;
    EXPECT_OK(sdraw_table_new(SDRAW_CATEGORICAL, &array, &table));
    expect_refusal("copy of this draw's table", {SDRAW_CATEGORICAL, {}, table}, out.data());
    sdraw_table_free(table);

#ifdef SAMEDRAW_ON_HOST
    current_device = 1;
    expect_refusal("on GPU 0, but the current device is 1", normal, out.data());
    current_device = 0;
    has_driver = false;
    expect_refusal("no GPU with a usable CUDA driver", normal, out.data());
    has_driver = true;
#endif

    subject = "pieces outside the draw";
    sdraw_draw draw;
    const sdraw_slice box = {1, 4, 1};
    EXPECT_OK(sdraw_draw_from_key({1}, &normal, SDRAW_F32, 1, &length, &draw));
    EXPECT(sdraw_cuda_read(&draw, 1, 4, out.data(), nullptr) == SDRAW_ERROR_SIZE);
    EXPECT(sdraw_cuda_read_box(&draw, &box, out.data(), nullptr) == SDRAW_ERROR_SIZE);
    EXPECT(out.content() == bytes(64, 0xA5));
}

/* Each parameter is in its domain, but at position 1 the two together are not. */
void check_broken_rule() {
    subject = "low above high, on the device";
    const int32_t highs[length] = {5, -5, 5, 5};
    const on_device device(
        {SDRAW_INTEGERS, {sdraw_signed(0), sdraw_array(SDRAW_I32, highs, 1, &length)}, nullptr});
    const sdraw_cuda_options options = device.options();
    sdraw_state rng = sdraw_seed(1);
    const bytes values = read_guarded(SDRAW_I8, length, 0, [&](void *out) {
        return sdraw_cuda_fill(&rng, &device.distribution, SDRAW_I8, 1, &length, out, &options);
    });
    EXPECT(device.invalid_word() == 2 && values[1] == 0x80 && values[3] < 5 && rng.counter == 1);

    subject = "a device array, read by the CPU";
    int8_t host[length];
    EXPECT(sdraw_fill(&rng, &device.distribution, SDRAW_I8, 1, &length, host) ==
           SDRAW_ERROR_ARGUMENT);
}

} // namespace

void check_bad_input() {
    check_refusals();
    check_broken_rule();
}
