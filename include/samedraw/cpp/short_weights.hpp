// A short list of weights, held in place. One choice from it needs no table, so a simulation can
// make a new list at each step and allocate nothing.
#ifndef SAMEDRAW_CPP_SHORT_WEIGHTS_HPP
#define SAMEDRAW_CPP_SHORT_WEIGHTS_HPP

#include "types.hpp"

#include <atomic>
#include <limits>

namespace samedraw::detail {

class short_weights {
  public:
    short_weights() = default; // NOLINT(*-member-init): only the first `count_` are ever read
    short_weights(const short_weights &other) noexcept { *this = other; }
    SDRAW_CPP_INLINE ~short_weights() { forget_table(); }

    short_weights &operator=(const short_weights &other) noexcept {
        if (this != &other) {
            forget_table();
            count_ = other.count_;
            std::copy_n(other.weights_, count_, weights_);
        }
        return *this;
    }

    // False if the list is long, or if a table would refuse it.
    template <class Range> bool take(const Range &given) {
        const size_t count = size_of(given);
        if (count > std::size(weights_)) {
            return false;
        }
        bool all_valid = true;
        bool any_above_zero = false;
        double *next = weights_;
        for (const auto item : given) {
            const double weight = *next++ = static_cast<double>(item);
            all_valid &= weight >= 0 && weight <= std::numeric_limits<double>::max();
            any_above_zero |= weight > 0;
        }
        count_ = all_valid && any_above_zero ? count : 0;
        return count_ > 0;
    }

    bool empty() const noexcept { return count_ == 0; }

    sdraw_status choose(sdraw_rng &rng, int64_t *out) const noexcept {
        return sdraw_rng_weighted_index(&rng, weights_, count_, out);
    }

    // Made at its first use, which threads may race to.
    const sdraw_table *table() const {
        sdraw_table *known = table_.load();
        if (known) {
            return known;
        }
        const uint64_t length = count_;
        const sdraw_param values = sdraw_array(SDRAW_F64, weights_, 1, &length);
        sdraw_table *made = nullptr;
        check(sdraw_table_new(SDRAW_WEIGHTED_CHOICE, &values, &made));
        if (table_.compare_exchange_strong(known, made)) {
            return made;
        }
        sdraw_table_free(made);
        return known;
    }

  private:
    SDRAW_CPP_INLINE void forget_table() noexcept {
        if (sdraw_table *known = empty() ? nullptr : table_.load(std::memory_order_relaxed)) {
            sdraw_table_free(known);
            table_.store(nullptr, std::memory_order_relaxed);
        }
    }

    size_t count_ = 0;
    double weights_[16];
    mutable std::atomic<sdraw_table *> table_{nullptr};
};

} // namespace samedraw::detail

#endif
