// Many states that draw in one call.
#ifndef SAMEDRAW_CPP_CHAINS_HPP
#define SAMEDRAW_CPP_CHAINS_HPP

#include "rng.hpp"

namespace samedraw {
namespace detail {

// A negative id is its 64 bits.
template <class Id> uint64_t bits_of_id(Id id) {
    if constexpr (std::is_integral_v<Id> && std::is_signed_v<Id>) {
        return static_cast<uint64_t>(static_cast<int64_t>(id));
    } else {
        return not_negative(id, "an id");
    }
}

template <class Range>
void derive_each(const sdraw_chains &parents, const Range &steps, sdraw_chains &out) {
    using item = decltype(*std::begin(steps));
    if constexpr (std::is_convertible_v<item, std::string_view>) {
        // Names that the range makes as it goes would not outlive their views.
        std::vector<int64_t> offsets(1);
        std::string text;
        for (auto &&name : steps) {
            text += std::string_view(name);
            offsets.push_back(static_cast<int64_t>(text.size()));
        }
        const sdraw_name bytes = {text.data(), text.size()};
        const sdraw_names names = {
            SDRAW_NAMES_OFFSETS_64, offsets.size() - 1, offsets.data(), &bytes, 1, nullptr, 0};
        check(sdraw_chains_derive_names(&parents, &names, &out));
    } else if constexpr (std::is_signed_v<std::decay_t<item>>) {
        std::vector<uint64_t> ids(size_of(steps));
        std::transform(std::begin(steps), std::end(steps), ids.begin(),
                       bits_of_id<std::decay_t<item>>);
        check(sdraw_chains_derive(&parents, ids.data(), ids.size(), &out));
    } else {
        with_words(steps, "an id", [&](const uint64_t *ids, size_t count) {
            check(sdraw_chains_derive(&parents, ids, count, &out));
        });
    }
}

} // namespace detail

// Many states of one engine, which draw together at vector speed. Each chain gets the numbers that
// it would get alone. It is a value, so a copy draws the same numbers.
class chains {
  public:
    // Makes one chain, which is a copy of this generator.
    explicit chains(const rng &only) : chains(only.c().engine, 1) { set(0, only); }

    // Makes a chain for each seed, with this engine.
    template <class Range = std::initializer_list<uint64_t>>
    static chains from_seeds(const Range &seeds, sdraw_engine engine = SDRAW_ARS) {
        chains made(engine, detail::size_of(seeds));
        detail::with_words(seeds, "a seed of chains", [&](const uint64_t *words, size_t) {
            sdraw_chains out = made.c();
            detail::check(sdraw_chains_seed(engine, words, nullptr, &out));
        });
        return made;
    }

    // Restores chains from a text that has one state on each line.
    static chains parse(std::string_view text) {
        sdraw_chains out = {};
        detail::check(sdraw_chains_from_text(text.data(), text.size(), &out));
        chains made(out.engine, out.count);
        out = made.c();
        detail::check(sdraw_chains_from_text(text.data(), text.size(), &out));
        return made;
    }

    // Returns that text.
    std::string text() const {
        std::string lines(size() * SDRAW_TEXT_SIZE + 1, '\0');
        const sdraw_chains own = view();
        size_t length = 0;
        detail::check(sdraw_chains_to_text(&own, lines.data(), lines.size(), &length));
        lines.resize(length);
        return lines;
    }

    // The number of chains.
    size_t size() const noexcept { return words_.size() / width_of(engine_); }

    // Returns a copy of one chain's state. To keep its place after it draws, `set` it again.
    rng get(size_t index) const {
        const sdraw_chains own = view();
        sdraw_rng state;
        detail::check(sdraw_chains_get(&own, index, &state));
        return rng(state);
    }

    // Replaces one chain's state with that of a generator of the same engine.
    void set(size_t index, const rng &state) {
        const sdraw_chains own = c();
        detail::check(sdraw_chains_set(&own, index, &state.c()));
    }

    // For the C library. It is valid while this is.
    sdraw_chains c() noexcept { return view(); }

    // Skips sampling calls: one count for all chains, or a range with one for each.
    template <class Calls> chains &advance(const Calls &calls) {
        with_one_or_each(calls, "a count of calls", [&](const uint64_t *words, size_t count) {
            const sdraw_chains own = c();
            detail::check(sdraw_chains_advance(&own, words, count));
        });
        return *this;
    }

    // ---- Children ----

    // Makes one independent child of each chain, in one sampling call of each.
    chains fork() {
        chains made(engine_, size());
        const sdraw_chains own = c();
        sdraw_chains out = made.c();
        detail::check(sdraw_chains_fork(&own, &out));
        return made;
    }

    // Makes children by address, as rng::derive does. A step that is a range has an id or a name
    // for each chain. If there is only one chain, the range may have any length.
    template <class Step, class... Steps>
    chains derive(const Step &step, const Steps &...steps) const {
        size_t count = size();
        if constexpr (detail::is_range<const Step>) {
            count = count == 1 ? detail::size_of(step) : count;
        }
        chains made(engine_, count);
        const sdraw_chains own = view();
        sdraw_chains out = made.c();
        if constexpr (std::is_convertible_v<const Step &, std::string_view>) {
            const std::string_view name = step;
            detail::check(sdraw_chains_derive_name(&own, name.data(), name.size(), &out));
        } else if constexpr (detail::is_range<const Step>) {
            detail::derive_each(own, step, out);
        } else {
            const uint64_t id = detail::bits_of_id(step);
            detail::check(sdraw_chains_derive(&own, &id, 1, &out));
        }
        if constexpr (sizeof...(steps) > 0) {
            return made.derive(steps...);
        } else {
            return made;
        }
    }

    // ---- Values. The first axis counts the chains, and parameters broadcast over all axes. ----

    // Fills a range, as a row-major array of this shape.
    template <class Range, class Usual>
    void fill(Range &&out, const shape &axes, const distribution<Usual> &from) {
        fill_from(c(), out, axes, from);
    }

    // One value from each chain.
    template <class Range, class Usual> void fill(Range &&out, const distribution<Usual> &from) {
        fill(out, size(), from);
    }

    // These return the values of the two fills as a new vector.
    template <class T = void, class Usual>
    auto values(const shape &axes, const distribution<Usual> &from) {
        auto out = detail::vector_for<detail::either<T, Usual>>(axes);
        fill(out, axes, from);
        return out;
    }

    template <class T = void, class Usual> auto values(const distribution<Usual> &from) {
        return values<T>(size(), from);
    }

    // One value from each chain that `indices` lists. The other chains do not move.
    template <class Indices, class Range, class Usual>
    void fill_selected(const Indices &indices, Range &&out, const distribution<Usual> &from) {
        detail::with_words(indices, "an index", [&](const uint64_t *rows, size_t count) {
            const std::vector<uint64_t> own_rows(rows, rows + count); // `out` may be `indices`
            if (count > 0 && *std::max_element(rows, rows + count) >= size()) {
                detail::refuse(SDRAW_ERROR_SIZE, "an index is past the last of " +
                                                     std::to_string(size()) + " chains");
            }
            const sdraw_chains selected = {engine_, SDRAW_DEFAULT_TYPE, count, words_.data(),
                                           own_rows.data()};
            fill_from(selected, out, count, from);
        });
    }

    friend bool operator==(const chains &a, const chains &b) {
        return a.engine_ == b.engine_ && a.words_ == b.words_;
    }
    friend bool operator!=(const chains &a, const chains &b) { return !(a == b); }

  private:
    friend class rng;

    chains(sdraw_engine engine, size_t count)
        : engine_(engine), words_(detail::vector_for<uint64_t>({count, width_of(engine)})) {}

    // The library names an unknown engine, once it is called.
    static size_t width_of(sdraw_engine engine) noexcept {
        const sdraw_engine_info *info = sdraw_describe_engine(engine);
        return info ? static_cast<size_t>(info->words) : 1;
    }

    sdraw_chains view() const noexcept {
        return {engine_, SDRAW_DEFAULT_TYPE, size(), const_cast<uint64_t *>(words_.data()),
                nullptr};
    }

    template <class Integers, class Use>
    static void with_one_or_each(const Integers &integers, const char *name, Use use) {
        if constexpr (detail::is_range<const Integers>) {
            detail::with_words(integers, name, use);
        } else {
            const uint64_t word = detail::not_negative(integers, name);
            use(&word, 1);
        }
    }

    template <class Range, class Usual>
    static void fill_from(const sdraw_chains &own, Range &out, const shape &axes,
                          const distribution<Usual> &from) {
        from.fill_by([&](auto... rest) { return sdraw_chains_fill(&own, rest...); }, out, axes);
    }

    sdraw_engine engine_;
    std::vector<uint64_t> words_;
};

inline chains rng::split(size_t count) {
    chains made(c_.engine, count);
    sdraw_chains out = made.c();
    detail::check(sdraw_rng_split(&c_, &out));
    return made;
}

template <class Step, class... Steps>
auto rng::derive(const Step &step, const Steps &...steps) const {
    if constexpr (detail::is_range<const Step>) {
        return chains(*this).derive(step, steps...);
    } else {
        sdraw_rng child;
        if constexpr (std::is_convertible_v<const Step &, std::string_view>) {
            const std::string_view name = step;
            detail::check(sdraw_rng_derive_name(&c_, name.data(), name.size(), &child));
        } else {
            detail::check(sdraw_rng_derive(&c_, detail::bits_of_id(step), &child));
        }
        if constexpr (sizeof...(steps) > 0) {
            return rng(child).derive(steps...);
        } else {
            return rng(child);
        }
    }
}

} // namespace samedraw

#endif
