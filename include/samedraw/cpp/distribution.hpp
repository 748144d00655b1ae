// What to draw. distributions.hpp has a function that makes each distribution.
#ifndef SAMEDRAW_CPP_DISTRIBUTION_HPP
#define SAMEDRAW_CPP_DISTRIBUTION_HPP

#include "param.hpp"

#include <array>

namespace samedraw {

// A kind with its parameters. `Usual` is the type of its values where a call names none. Weights,
// logits and covariances are checked and prepared once, here, and copies share the result.
template <class Usual> class distribution {
  public:
    using arguments = std::array<const argument *, SDRAW_MAX_PARAMS>;

    distribution(sdraw_kind kind, const arguments &given) : kind_(kind) {
        for (size_t i = 0; i < given.size() && given[i]; i++) {
            params_[i] = given[i]->param_;
        }
    }

    distribution(sdraw_kind kind, const arguments &given, const argument &table_values)
        : distribution(kind, given) {
        const sdraw_param values = table_values.c();
        sdraw_table *table = nullptr;
        detail::check(sdraw_table_new(kind, &values, &table));
        table_.reset(table, sdraw_table_free);
    }

    // A copy borrows nothing, since it may be on its way to another thread.
    distribution(const distribution &other)
        : kind_(other.kind_), params_(other.params_), table_(other.table_) {
        for (param &each : params_) {
            each.stop_borrowing();
        }
    }

    distribution &operator=(distribution other) {
        kind_ = other.kind_;
        params_.swap(other.params_);
        table_.swap(other.table_);
        for (param &each : params_) {
            each.stop_borrowing();
        }
        return *this;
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
            return std::any_of(params_.begin(), params_.end(), overlaps) ? call(distribution(*this))
                                                                         : call(*this);
        });
    }

  private:
    sdraw_kind kind_;
    std::array<param, SDRAW_MAX_PARAMS> params_;
    std::shared_ptr<sdraw_table> table_;
};

} // namespace samedraw

#endif
