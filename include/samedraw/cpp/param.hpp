// A sampler's parameters, and who holds their values.
#ifndef SAMEDRAW_CPP_PARAM_HPP
#define SAMEDRAW_CPP_PARAM_HPP

#include "types.hpp"

#include <cstring>

namespace samedraw {

// A number, or a copy of a range of numbers that broadcasts over the draw by NumPy's rules.
class param {
  public:
    param() = default;

    template <class T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0> param(T value) {
        if constexpr (std::is_floating_point_v<T>) {
            const auto real = static_cast<double>(value);
            type_ = SDRAW_F64;
            std::memcpy(&bits_, &real, sizeof bits_);
        } else {
            type_ = std::is_signed_v<T> ? SDRAW_I64 : SDRAW_U64;
            bits_ = static_cast<uint64_t>(value);
        }
    }

    // So that {2} is a list, and {0, 1.5} needs no suffixes.
    param(std::initializer_list<double> values) : param(values, values.size()) {}

    template <class Range, detail::if_range<Range> = 0>
    param(Range &&values) : param(values, detail::size_of(values)) {}

    // The range is a row-major array of this shape.
    template <class Range, detail::if_range<Range> = 0>
    param(Range &&values, const shape &axes) : param(borrowing{}, values, axes) {
        if (is_borrowed()) {
            values_->copy_in();
        }
    }

    bool overlaps(const void *start, size_t size) const noexcept {
        if (!values_) {
            return false;
        }
        const auto own = reinterpret_cast<uintptr_t>(values_->data);
        const auto other = reinterpret_cast<uintptr_t>(start);
        return own < other + size && other < own + values_->size;
    }

    // For the C library. It is valid while this is.
    sdraw_param c() const noexcept {
        sdraw_param in_c = sdraw_array(type_, nullptr, 0, nullptr);
        in_c.scalar.u64 = bits_;
        if (values_) {
            in_c.data = values_->data;
            in_c.rank = values_->axes.rank();
            in_c.shape = values_->axes.data();
        }
        return in_c;
    }

  private:
    friend class argument;
    template <class Usual> friend class distribution;

    struct bytes {
        const void *data;
        size_t size;
        shape axes;
        std::shared_ptr<const void> owner; // null while the data is the caller's

        template <class T> void keep(T *values) {
            owner = std::shared_ptr<T[]>(values);
            data = values;
        }
        void copy_in() { keep(static_cast<char *>(std::memcpy(new char[size], data, size))); }
    };

    struct borrowing {};

    template <class Range> param(borrowing, Range &values, const shape &axes) {
        using item = detail::item_of<Range>;
        const size_t count = detail::size_of(values);
        detail::check_length(axes, count);
        type_ = detail::type_of<item>();
        values_ = std::make_shared<bytes>(bytes{nullptr, count * sizeof(item), axes, nullptr});
        if constexpr (detail::is_contiguous<Range>) {
            // An empty range may have a null pointer, which memcpy must not get.
            values_->data = count > 0 ? static_cast<const void *>(std::data(values)) : "";
        } else {
            auto copy = std::make_unique<item[]>(count);
            std::copy(std::begin(values), std::end(values), copy.get());
            values_->keep(copy.release());
        }
    }

    bool is_borrowed() const noexcept { return values_ && !values_->owner; }

    // Leaves the loan as it is, since other threads may be reading through it.
    void stop_borrowing() {
        if (is_borrowed()) {
            values_ = std::make_shared<bytes>(*values_);
            values_->copy_in();
        }
    }

    sdraw_type type_ = SDRAW_DEFAULT_TYPE;
    uint64_t bits_ = 0;             // an sdraw_scalar would be copied through memory
    std::shared_ptr<bytes> values_; // null for a number
};

// A param as a function takes it. It is a temporary, which ends before the range that it was made
// of can, and until then it reads that range in place. A distribution that is still alive at that
// point gets a copy. So rng.fill(out, normal(loc)) copies nothing, and `return normal(loc)` is
// safe.
class argument {
  public:
    argument(param given) noexcept : param_(std::move(given)) {}

    template <class T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0>
    SDRAW_CPP_INLINE argument(T value) : param_(value) {}

    argument(std::initializer_list<double> values) : param_(values) {}

    template <class Range, detail::if_range<Range> = 0>
    argument(Range &&values) : argument(values, detail::size_of(values)) {}

    template <class Range, detail::if_range<Range> = 0>
    argument(Range &&values, const shape &axes) : param_(param::borrowing{}, values, axes) {}

    argument(const argument &) = delete;
    argument &operator=(const argument &) = delete;

    SDRAW_CPP_INLINE ~argument() noexcept(false) { // it may throw std::bad_alloc
        if (param_.is_borrowed() && param_.values_.use_count() > 1) {
            param_.values_->copy_in();
        }
    }

    // For the C library. It is valid while this is.
    sdraw_param c() const noexcept { return param_.c(); }

  private:
    template <class Usual> friend class distribution;

    param param_;
};

} // namespace samedraw

#endif
