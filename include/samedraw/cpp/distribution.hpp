// What to draw. distributions.hpp has a function that makes each distribution.
#ifndef SAMEDRAW_CPP_DISTRIBUTION_HPP
#define SAMEDRAW_CPP_DISTRIBUTION_HPP

#include "param.hpp"
#include "short_weights.hpp"

#include <array>

namespace samedraw {

// A kind with its parameters. `Usual` is the type of its values where a call names none. Weights,
// logits and covariances are checked here, and prepared once.
template <class Usual> class distribution {
  public:
    template <class... Arguments>
    SDRAW_CPP_INLINE explicit distribution(sdraw_kind kind, const Arguments &...given)
        : kind_(kind) {
        [[maybe_unused]] sdraw_number *next = numbers_;
        ((next->type = given.param_.type_, next++->value.u64 = given.param_.bits_), ...);
        if ((given.param_.values_ || ...)) {
            arrays_ = std::make_shared<arrays>(arrays{{given.param_...}, nullptr});
        }
    }

    template <class... Arguments>
    distribution(const argument &table_values, sdraw_kind kind, const Arguments &...given)
        : kind_(kind), arrays_(with_table(kind, table_values, {given.param_...})) {}

    // A choice by one list of weights.
    template <class Range, detail::if_range<const Range> = 0>
    SDRAW_CPP_INLINE explicit distribution(const Range &weights) : kind_(SDRAW_WEIGHTED_CHOICE) {
        if constexpr (std::is_arithmetic_v<detail::item_of<const Range>>) {
            if (weights_.take(weights)) {
                return;
            }
        }
        arrays_ = with_table(kind_, weights, {});
    }

    distribution(const distribution &other) { *this = other; }
    SDRAW_CPP_INLINE ~distribution() = default;

    // A copy borrows nothing, since it may be on its way to another thread.
    distribution &operator=(const distribution &other) { // NOLINT(*-self-assignment,cert-oop54-cpp)
        const auto owned = other.arrays_ ? std::make_shared<arrays>(*other.arrays_) : nullptr;
        for (size_t i = 0; owned && i < SDRAW_MAX_PARAMS; i++) {
            owned->params[i].stop_borrowing();
        }
        kind_ = other.kind_;
        std::memmove(numbers_, other.numbers_, sizeof numbers_);
        arrays_ = owned;
        weights_ = other.weights_;
        return *this;
    }

    // For the C library. It is valid while this is.
    sdraw_distribution c() const {
        sdraw_distribution in_c;
        in_c.kind = kind_;
        in_c.table = arrays_ ? arrays_->table.get() : weights_.empty() ? nullptr : weights_.table();
        for (size_t i = 0; i < SDRAW_MAX_PARAMS; i++) {
            in_c.params[i] = sdraw_array(numbers_[i].type, nullptr, 0, nullptr);
            in_c.params[i].scalar = numbers_[i].value;
            if (arrays_) {
                in_c.params[i] = arrays_->params[i].c();
            }
        }
        return in_c;
    }

    // One value, by the library's path for those.
    template <class T> SDRAW_CPP_INLINE sdraw_status one_value(sdraw_rng &rng, T *out) const {
        const bool gives_vectors = kind_ == SDRAW_DIRICHLET || kind_ == SDRAW_SPHERE;
        if (!arrays_ && weights_.empty() && !gives_vectors) {
            return sdraw_rng_value(&rng, kind_, detail::type_of<T>(), numbers_, out);
        }
        if constexpr (std::is_same_v<T, int64_t>) {
            if (!weights_.empty()) {
                return weights_.choose(rng, out);
            }
        }
        const sdraw_distribution in_c = c();
        const uint64_t one = 1;
        return sdraw_rng_fill(&rng, &in_c, detail::type_of<T>(), 1, &one, out);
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
            return arrays_ && std::any_of(arrays_->params.begin(), arrays_->params.end(), overlaps)
                       ? call(distribution(*this))
                       : call(*this);
        });
    }

  private:
    // What only a distribution with a range or a table has.
    struct arrays {
        std::array<param, SDRAW_MAX_PARAMS> params;
        std::shared_ptr<sdraw_table> table;
    };

    static std::shared_ptr<arrays> with_table(sdraw_kind kind, const argument &table_values,
                                              std::array<param, SDRAW_MAX_PARAMS> params) {
        const sdraw_param values = table_values.c();
        sdraw_table *table = nullptr;
        detail::check(sdraw_table_new(kind, &values, &table));
        return std::make_shared<arrays>(arrays{std::move(params), {table, sdraw_table_free}});
    }

    sdraw_kind kind_ = {};
    sdraw_number numbers_[SDRAW_MAX_PARAMS] = {};
    std::shared_ptr<arrays> arrays_;
    detail::short_weights weights_; // in place of a table
};

} // namespace samedraw

#endif
