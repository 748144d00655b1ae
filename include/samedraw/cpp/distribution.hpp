// Parameters and distributions. distributions.hpp has a function that makes each distribution.
#ifndef SAMEDRAW_CPP_DISTRIBUTION_HPP
#define SAMEDRAW_CPP_DISTRIBUTION_HPP

#include "types.hpp"

#include <array>
#include <cstring>

namespace samedraw {

// A number, or a range of numbers that broadcasts over the draw by NumPy's rules. Like a span, it
// borrows a contiguous range that has a name. It copies any other.
class param {
  public:
    param() = default;

    template <class T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0> param(T value) {
        if constexpr (std::is_floating_point_v<T>) {
            c_ = sdraw_real(static_cast<double>(value));
        } else if constexpr (std::is_signed_v<T>) {
            c_ = sdraw_signed(value);
        } else {
            c_ = sdraw_unsigned(value);
        }
    }

    // So that {2} is a list, and {0, 1.5} needs no suffixes.
    param(std::initializer_list<double> values) : param(std::vector<double>(values)) {}

    template <class Range, detail::if_range<Range> = 0>
    param(Range &&values) : param(std::forward<Range>(values), detail::size_of(values)) {}

    // The range is a row-major array of this shape.
    template <class Range, detail::if_range<Range> = 0> param(Range &&values, const shape &axes) {
        using item = detail::item_of<Range>;
        const size_t count = detail::size_of(values);
        detail::check_length(axes, count);
        axes_.assign(axes.data(), axes.data() + axes.rank());
        c_ = sdraw_array(detail::type_of<item>(), nullptr, axes.rank(), nullptr);
        if constexpr (std::is_lvalue_reference_v<Range> && detail::is_contiguous<Range>) {
            c_.data = std::data(values);
        } else {
            auto copy = std::make_unique<item[]>(count);
            std::copy(std::begin(values), std::end(values), copy.get());
            keep(std::move(copy));
        }
    }

    // Stops borrowing.
    void own() {
        if (c_.data && !owned_) {
            const auto size = static_cast<size_t>(shape(axes_).length()) * sdraw_type_size(c_.type);
            auto copy = std::make_unique<char[]>(size);
            std::memcpy(copy.get(), c_.data, size);
            keep(std::move(copy));
        }
    }

    bool overlaps(const void *start, size_t size) const {
        if (!c_.data) {
            return false;
        }
        const auto own = reinterpret_cast<uintptr_t>(c_.data);
        const auto other = reinterpret_cast<uintptr_t>(start);
        return own < other + size && other < own + shape(axes_).length() * sdraw_type_size(c_.type);
    }

    // For the C library. It is valid while this is.
    sdraw_param c() const noexcept {
        sdraw_param in_c = c_;
        in_c.shape = axes_.data();
        return in_c;
    }

  private:
    template <class T> void keep(std::unique_ptr<T[]> values) {
        c_.data = values.get();
        owned_ = std::shared_ptr<T[]>(std::move(values));
    }

    sdraw_param c_ = {};
    std::vector<uint64_t> axes_;
    std::shared_ptr<const void> owned_;
};

// A kind with its parameters. `Usual` is the type of its values where a call names none. Weights,
// logits and covariances are checked and prepared once, here, and copies share the result.
template <class Usual> class distribution {
  public:
    using params = std::array<param, SDRAW_MAX_PARAMS>;

    distribution(sdraw_kind kind, params given) : kind_(kind), params_(std::move(given)) {}

    distribution(sdraw_kind kind, params given, const param &table_values)
        : distribution(kind, std::move(given)) {
        const sdraw_param values = table_values.c();
        sdraw_table *table = nullptr;
        detail::check(sdraw_table_new(kind, &values, &table));
        table_.reset(table, sdraw_table_free);
    }

    // A copy that borrows nothing.
    distribution owned() const {
        distribution copy = *this;
        for (param &each : copy.params_) {
            each.own();
        }
        return copy;
    }

    // For the C library. It is valid while this is.
    sdraw_distribution c() const noexcept {
        sdraw_distribution in_c;
        in_c.kind = kind_;
        in_c.table = table_.get();
        for (size_t i = 0; i < params_.size(); i++) {
            in_c.params[i] = params_[i].c();
        }
        return in_c;
    }

    // Calls fill(distribution, type, rank, shape, out) of the C library. `out` may be a parameter.
    template <class Range, class Fill>
    void fill_by(Fill fill, Range &out, const shape &axes) const {
        using item = detail::item_of<Range>;
        detail::write_to(out, [&](item *start, size_t count) {
            detail::check_length(axes, count);
            const auto call = [&](const distribution &from) {
                const sdraw_distribution in_c = from.c();
                return fill(&in_c, detail::type_of<item>(), axes.rank(), axes.data(), start);
            };
            const auto overlaps = [&](const param &p) {
                return p.overlaps(start, count * sizeof(item));
            };
            return std::any_of(params_.begin(), params_.end(), overlaps) ? call(owned())
                                                                         : call(*this);
        });
    }

  private:
    sdraw_kind kind_;
    params params_;
    std::shared_ptr<sdraw_table> table_;
};

} // namespace samedraw

#endif
