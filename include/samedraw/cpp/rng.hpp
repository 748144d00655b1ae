// The generator of any engine.
#ifndef SAMEDRAW_CPP_RNG_HPP
#define SAMEDRAW_CPP_RNG_HPP

#include "distribution.hpp"
#include "draw.hpp"
#include "endless.hpp"

#include <ostream>
#include <utility>

namespace samedraw {

class chains; // chains.hpp defines it, and the calls below that give it

// A plain value: a copy draws the same numbers. Threads that share one must lock it.
class rng {
  public:
    // Copies a generator of the C library.
    explicit rng(const sdraw_rng &in_c) noexcept : c_(in_c) {}

    // Seeds a generator of any engine. default_rng is the usual way to make one.
    template <class Integer, detail::if_integer<Integer> = 0>
    rng(sdraw_engine engine, Integer seed) {
        detail::check(seed >= Integer{1}
                          ? sdraw_rng_seed(engine, static_cast<uint64_t>(seed), &c_)
                          : sdraw_rng_seed_digits(engine, std::to_string(seed).c_str(), &c_));
    }

    // Restores a generator from the text that samedraw writes, in any language.
    static rng parse(std::string_view text) {
        sdraw_rng in_c;
        detail::check(sdraw_rng_from_text(text.data(), text.size(), &in_c));
        return rng(in_c);
    }

    // Returns the state as one line of text, for `parse`.
    std::string text() const {
        char line[SDRAW_TEXT_SIZE];
        detail::check(sdraw_rng_to_text(&c_, line));
        return line;
    }

    // The generator as the C library's calls take it.
    sdraw_rng &c() noexcept { return c_; }
    const sdraw_rng &c() const noexcept { return c_; }

    // Skips this many sampling calls, or on PCG32 outputs.
    rng &advance(uint64_t steps) {
        detail::check(sdraw_rng_advance(&c_, steps));
        return *this;
    }

    // ---- Children. A fork and a split are one sampling call each. ----

    // Makes a generator whose numbers are independent of this one's.
    rng fork() {
        sdraw_rng child;
        detail::check(sdraw_rng_fork(&c_, &child));
        return rng(child);
    }

    // Makes `count` such generators, as chains.
    chains split(size_t count);

    // Returns the child at an address of names and integers, which is the same whatever this
    // generator has drawn. If any step is a range of ids or names, it returns chains, with one for
    // each.
    template <class Step, class... Steps>
    auto derive(const Step &step, const Steps &...steps) const;

    // ---- Values. Each of these is one sampling call. ----

    // Fills a range, as a row-major array of this shape. The values have the type of its items.
    template <class Range, class Usual>
    void fill(Range &&out, const shape &axes, const distribution<Usual> &from) {
        from.fill_by([this](auto... rest) { return sdraw_rng_fill(&c_, rest...); }, out, axes);
    }

    // Fills a range, as an array with one axis.
    template <class Range, class Usual> void fill(Range &&out, const distribution<Usual> &from) {
        fill(out, detail::size_of(out), from);
    }

    // Returns a new vector with the values of a fill. T is their type, if not the usual one.
    template <class T = void, class Usual>
    auto values(const shape &axes, const distribution<Usual> &from) {
        auto out = detail::vector_for<detail::either<T, Usual>>(axes);
        fill(out, axes, from);
        return out;
    }

    // Returns one value. Where the parameters stay the same, an endless draw is quicker.
    template <class T = void, class Usual>
    SDRAW_CPP_INLINE auto value(const distribution<Usual> &from) {
        detail::either<T, Usual> out;
        detail::check(from.one_value(c_, &out));
        return out;
    }

    // Returns a draw, which computes only the values that you read from it.
    template <class T = void, class Usual>
    auto lazy(const shape &axes, const distribution<Usual> &from) {
        return draw<detail::either<T, Usual>>(c_, axes, from);
    }

    // Returns an endless draw, which gives one value at a time. A sampler of vectors needs their
    // length as `components`, and gives one component at a time.
    template <class T = void, class Usual>
    auto endless(const distribution<Usual> &from, uint64_t components = 0) {
        return samedraw::endless<detail::either<T, Usual>>(c_, from, components);
    }

    // ---- Shuffling, and choosing without replacement ----

    // Returns the indices from 0 to count - 1, in the order in which a shuffle would leave them.
    template <class T = size_t> std::vector<T> permutation(size_t count) {
        std::vector<T> out(count);
        detail::check(sdraw_rng_permutation(&c_, detail::type_of<T>(), out.data(), count));
        return out;
    }

    // Puts a range in a random order. It needs random access, and items that can be swapped.
    template <class Range> void shuffle(Range &&items) {
        using item = detail::item_of<Range>;
        const size_t count = detail::size_of(items);
        if constexpr (detail::is_contiguous<Range> && std::is_trivially_copyable_v<item>) {
            detail::check(sdraw_rng_shuffle(&c_, std::data(items), count, sizeof(item)));
        } else {
            const auto at = [&](size_t i) { return std::begin(items) + std::ptrdiff_t(i); };
            std::vector<size_t> sources = permutation(count);
            for (size_t first = 0; first < count; first++) { // each cycle of the permutation
                size_t place = first;
                while (sources[place] != first) {
                    std::iter_swap(at(place), at(sources[place]));
                    place = std::exchange(sources[place], place);
                }
                sources[place] = place;
            }
        }
    }

    // Returns `count` distinct indices below `population`, in the order chosen.
    std::vector<int64_t> choose_distinct(size_t count, uint64_t population) {
        return choose(count, population, nullptr);
    }

    // The same, with odds in proportion to the weights.
    template <class Range, detail::if_range<const Range> = 0>
    std::vector<int64_t> choose_distinct(size_t count, const Range &weights) {
        const argument all(weights);
        const sdraw_param in_c = all.c();
        return choose(count, detail::size_of(weights), &in_c);
    }

    // Two generators are equal if they have the same engine and state. A stream gets the text.
    friend bool operator==(const rng &a, const rng &b) noexcept {
        return a.c_.engine == b.c_.engine &&
               std::equal(a.c_.words, a.c_.words + SDRAW_MAX_WORDS, b.c_.words);
    }
    friend bool operator!=(const rng &a, const rng &b) noexcept { return !(a == b); }
    friend std::ostream &operator<<(std::ostream &out, const rng &r) { return out << r.text(); }

  private:
    std::vector<int64_t> choose(size_t count, uint64_t population, const sdraw_param *weights) {
        std::vector<int64_t> out(count);
        detail::check(sdraw_rng_choose_distinct(&c_, out.data(), count, population, weights));
        return out;
    }

    sdraw_rng c_;
};

// ---- Seeds ----

// Returns an ARS generator, the fastest on a CPU. Use it unless you need another engine's numbers.
template <class Integer, detail::if_integer<Integer> = 0> rng default_rng(Integer seed) {
    return rng(SDRAW_ARS, seed);
}

// Any UTF-8 is a seed too. The text "42" is not the seed 42.
inline rng default_rng(std::string_view text) {
    sdraw_rng in_c;
    detail::check(sdraw_rng_seed_name(SDRAW_ARS, text.data(), text.size(), &in_c));
    return rng(in_c);
}

// Seeded by the operating system. Save its text to repeat the run.
inline rng default_rng() {
    sdraw_rng in_c;
    detail::check(sdraw_rng_seed_from_entropy(SDRAW_ARS, &in_c));
    return rng(in_c);
}

// Returns a generator of ThreeFry, the engine of anvl and JAX.
template <class Integer> rng threefry(Integer seed) { return rng(SDRAW_THREEFRY, seed); }

// Returns a PCG32 generator. Nearby values of `seq` give related streams.
inline rng pcg32(uint64_t seed, uint64_t seq = SDRAW_PCG32_DEFAULT_SEQ) {
    const sdraw_pcg32 typed = sdraw_pcg32_seed(seed, seq);
    return rng(sdraw_rng_of_pcg32(&typed));
}

// Returns a separate PCG32 stream for each purpose: SDRAW_PURPOSE_INIT, its like, or any number.
inline rng pcg32_stream(uint64_t seed, uint64_t purpose) {
    const sdraw_pcg32 typed = sdraw_pcg32_stream(seed, purpose);
    return rng(sdraw_rng_of_pcg32(&typed));
}

} // namespace samedraw

#endif
