/* What the GPU checks share. They run on a GPU, and on the host against host/cuda_runtime.h. */
#ifndef SAMEDRAW_HARNESS_CUH
#define SAMEDRAW_HARNESS_CUH

#include <cstdio>
#include <cstring>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include <cuda_runtime.h>

#include <samedraw/cuda.h>

#include "../../cli/known_answers.h"

using bytes = std::vector<unsigned char>;

inline int passed = 0;
inline int failed = 0;
inline std::string subject;

inline bool record(bool good, const char *what, int line) {
    (good ? passed : failed)++;
    if (!good && failed <= 40) {
        std::printf("FAILED for %s, at line %d: %s (%s)\n", subject.c_str(), line, what,
                    sdraw_last_error());
    }
    return good;
}

#define EXPECT(condition) record(condition, #condition, __LINE__)
#define EXPECT_OK(call) record((call) == 0, #call, __LINE__)

class device_buffer {
  public:
    explicit device_buffer(const bytes &content) : size(content.size()) {
        EXPECT_OK(cudaMalloc(&memory, size + (size == 0)));
        EXPECT_OK(cudaMemcpy(memory, content.data(), size, cudaMemcpyHostToDevice));
    }
    device_buffer(const device_buffer &) = delete;
    device_buffer &operator=(const device_buffer &) = delete;
    ~device_buffer() {
        cudaFree(memory);
    }

    template <class T = char> [[nodiscard]] T *data() const {
        return static_cast<T *>(memory);
    }

    [[nodiscard]] bytes content() const {
        bytes copy(size);
        EXPECT_OK(cudaMemcpy(copy.data(), memory, size, cudaMemcpyDeviceToHost));
        return copy;
    }

  private:
    size_t size;
    void *memory = nullptr;
};

inline bytes bytes_of(const void *data, size_t size) {
    const auto *first = static_cast<const unsigned char *>(data);
    return {first, first + size};
}

/* A distribution with its arrays and table copied to the device. */
struct on_device {
    sdraw_distribution distribution;
    std::list<device_buffer> arrays;
    device_buffer invalid{bytes(8)};
    sdraw_cuda_table *table = nullptr;

    explicit on_device(const sdraw_distribution &host) : distribution(host) {
        for (sdraw_param &param : distribution.params) {
            if (param.data) {
                size_t size = sdraw_type_size(param.type);
                for (int axis = 0; axis < param.rank; axis++) {
                    size *= param.shape[axis];
                }
                param.data = arrays.emplace_back(bytes_of(param.data, size)).data();
                param.on_device = true;
            }
        }
        if (host.table) {
            EXPECT_OK(sdraw_cuda_table_new(host.table, &table));
        }
    }
    on_device(const on_device &) = delete;
    on_device &operator=(const on_device &) = delete;
    ~on_device() {
        sdraw_cuda_table_free(table);
    }

    [[nodiscard]] sdraw_cuda_options options(unsigned blocks = 0, unsigned threads = 0) const {
        return {nullptr, invalid.data<uint64_t>(), table, blocks, threads};
    }

    [[nodiscard]] uint64_t invalid_word() const {
        uint64_t word;
        std::memcpy(&word, invalid.content().data(), 8);
        return word;
    }
};

/* Runs `read` on output that starts `shift` values past a 16-byte boundary, between guard bytes. */
template <class Read> bytes read_guarded(sdraw_type type, size_t count, size_t shift, Read read) {
    const size_t before = 32 + shift * sdraw_type_size(type);
    const size_t size = count * sdraw_type_size(type);
    const device_buffer out(bytes(before + size + 32, 0xA5));
    EXPECT_OK(read(out.data() + before));
    const bytes all = out.content();
    EXPECT(bytes_of(all.data(), before) == bytes(before, 0xA5));
    EXPECT(bytes_of(all.data() + before + size, 32) == bytes(32, 0xA5));
    return bytes_of(all.data() + before, size);
}

inline bytes cpu_range(const sdraw_draw &draw, uint64_t start, size_t count) {
    bytes values(count * sdraw_type_size(draw.type));
    EXPECT_OK(sdraw_read(&draw, start, count, values.data()));
    return values;
}

void check_samplers(const std::string &known_answers, size_t scale);
void check_chains();
void check_rounding();
void check_quantiles(size_t count);
void check_bad_input();
void check_user_kernels();
void check_streams();

#endif
