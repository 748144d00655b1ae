// One value at a time.
#ifndef SAMEDRAW_CPP_ENDLESS_HPP
#define SAMEDRAW_CPP_ENDLESS_HPP

#include "distribution.hpp"

namespace samedraw {

// From rng::endless. Call it for the next value, or use it as an input range that has no end. A
// copy goes on from the same place.
template <class T> class endless {
    static_assert(std::is_arithmetic_v<T>, "an endless draw gives integers, bool, float or double");

  public:
    template <class Usual>
    endless(sdraw_rng &rng, const distribution<Usual> &from, uint64_t components) {
        const auto kept = std::make_shared<const distribution<Usual>>(from);
        const sdraw_distribution in_c = kept->c();
        detail::check(sdraw_rng_endless(&rng, &in_c, detail::type_of<T>(), components, &c_));
        kept_ = kept;
    }

    // Returns the next value.
    T operator()() noexcept {
        if constexpr (std::is_same_v<T, double>) {
            return sdraw_next_f64(&c_);
        } else if constexpr (std::is_same_v<T, float>) {
            return sdraw_next_f32(&c_);
        } else if constexpr (std::is_signed_v<T>) {
            return static_cast<T>(sdraw_next_i64(&c_));
        } else {
            return static_cast<T>(sdraw_next_u64(&c_));
        }
    }

    // The number of values given so far. To resume in another run, make the same call on the same
    // state, and seek.
    uint64_t position() const noexcept { return sdraw_endless_position(&c_); }
    void seek(uint64_t position) noexcept { sdraw_endless_seek(&c_, position); }

    // It takes a value when it is first read or passed, so a loop that stops loses none.
    class iterator {
      public:
        using iterator_category = std::input_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T *;
        using reference = T;

        iterator() = default;
        explicit iterator(endless &values) noexcept : values_(&values) {}

        T operator*() const noexcept {
            if (!is_taken_) {
                value_ = (*values_)();
                is_taken_ = true;
            }
            return value_;
        }
        iterator &operator++() noexcept {
            **this;
            is_taken_ = false;
            return *this;
        }
        iterator operator++(int) noexcept { // NOLINT(cert-dcl21-cpp): as the standard's iterators
            **this;
            const iterator before = *this;
            is_taken_ = false;
            return before;
        }
        bool operator==(const iterator &other) const noexcept { return values_ == other.values_; }
        bool operator!=(const iterator &other) const noexcept { return values_ != other.values_; }

      private:
        endless *values_ = nullptr;
        mutable T value_{};
        mutable bool is_taken_ = false;
    };

    // The values from here on, as a range. A loop over it must stop itself.
    iterator begin() noexcept { return iterator(*this); }
    iterator end() noexcept { return iterator(); }

  private:
    sdraw_endless c_;
    std::shared_ptr<const void> kept_;
};

} // namespace samedraw

#endif
