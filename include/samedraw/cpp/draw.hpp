// A draw that is computed where it is read.
#ifndef SAMEDRAW_CPP_DRAW_HPP
#define SAMEDRAW_CPP_DRAW_HPP

#include "distribution.hpp"

namespace samedraw {

using slice = sdraw_slice; // {start, count, step}

// From rng::lazy. It has its own copy of the parameters, and any thread may read any piece of it.
template <class T> class draw {
  public:
    template <class Usual>
    draw(sdraw_rng &rng, const shape &axes, const distribution<Usual> &from) {
        const auto kept = std::make_shared<const distribution<Usual>>(from);
        const sdraw_distribution in_c = kept->c();
        detail::check(
            sdraw_rng_draw(&rng, &in_c, detail::type_of<T>(), axes.rank(), axes.data(), &c_));
        kept_ = kept;
    }

    // The number of values.
    uint64_t size() const noexcept { return c_.length; }

    // Computes the value at one position, counted in row-major order.
    T operator[](uint64_t position) const {
        T value{};
        detail::check(sdraw_read(&c_, position, 1, &value));
        return value;
    }

    // Fills `out` with the values from `start`, in row-major order.
    template <class Range> void read(uint64_t start, Range &&out) const {
        detail::write_to(out,
                         [&](T *to, size_t count) { return sdraw_read(&c_, start, count, to); });
    }

    // Computes a block of the array, given one slice for each axis.
    std::vector<T> box(const std::vector<slice> &slices) const {
        if (slices.size() != static_cast<size_t>(c_.rank)) {
            detail::refuse(SDRAW_ERROR_ARGUMENT, "a box needs one slice for each of " +
                                                     std::to_string(c_.rank) + " axes");
        }
        std::vector<uint64_t> counts(slices.size());
        std::transform(slices.begin(), slices.end(), counts.begin(),
                       [](const slice &each) { return each.count; });
        std::vector<T> out = detail::vector_for<T>(shape(counts));
        detail::write_to(out,
                         [&](T *to, size_t) { return sdraw_read_box(&c_, slices.data(), to); });
        return out;
    }

    // Computes the values at these positions, which may be in any order.
    template <class Range = std::initializer_list<uint64_t>>
    std::vector<T> take(const Range &positions) const {
        std::vector<T> out(detail::size_of(positions));
        detail::with_words(positions, "a position", [&](const uint64_t *words, size_t) {
            detail::write_to(out, [&](T *to, size_t count) {
                return sdraw_read_positions(&c_, words, count, to);
            });
        });
        return out;
    }

    // The draw as the C library's readers take it.
    const sdraw_draw &c() const noexcept { return c_; }

  private:
    sdraw_draw c_;
    std::shared_ptr<const void> kept_;
};

} // namespace samedraw

#endif
