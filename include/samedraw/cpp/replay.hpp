// The numbers that NumPy, Python, R and PyTorch give for a seed. docs/replay.md is the guide.
//
//     samedraw::replay rng(SDRAW_REPLAY_R, 42);   // set.seed(42)
//     std::vector<double> x(3);
//     rng.normal(x);                              // rnorm(3)
#ifndef SAMEDRAW_CPP_REPLAY_HPP
#define SAMEDRAW_CPP_REPLAY_HPP

#include "../replay.h"
#include "types.hpp"

#include <optional>

namespace samedraw {

// A value to copy. Each call fills a range, and throws samedraw::error for what it cannot match.
class replay {
  public:
    // Starts the stream that the original has after it is given this seed.
    replay(sdraw_original original, int64_t seed) {
        detail::check(sdraw_replay_seed(&c_, original, seed));
    }

    // A seed of any size, lowest 32 bits first; or NumPy's seed that is a list of these.
    static replay from_words(sdraw_original original, const std::vector<uint32_t> &words) {
        replay made;
        detail::check(sdraw_replay_seed_words(&made.c_, original, words.data(), words.size()));
        return made;
    }

    // Goes on from a state that the original saved: see sdraw_replay_load.
    static replay load(sdraw_original original, const std::vector<int64_t> &saved,
                       std::optional<double> spare = {}) {
        replay made;
        detail::check(sdraw_replay_load(&made.c_, original, saved.data(), saved.size(),
                                        spare ? &*spare : nullptr));
        return made;
    }

    // Restores a stream from the text that samedraw writes, in any language.
    static replay parse(std::string_view text) {
        replay made;
        detail::check(
            sdraw_replay_from_text(&made.c_, text.empty() ? "" : text.data(), text.size()));
        return made;
    }

    // Returns the stream as one line of text, for `parse`.
    std::string text() const {
        std::string written(SDRAW_REPLAY_TEXT_SIZE, '\0');
        detail::check(sdraw_replay_to_text(&c_, written.data()));
        return written.substr(0, written.find('\0'));
    }

    // Whose numbers it gives.
    sdraw_original original() const noexcept { return c_.original; }

    // For SDRAW_REPLAY_TORCH_CUDA, whose draws of over 1,024 values depend on the card.
    void set_card(int64_t multiprocessors, int64_t threads_per_multiprocessor) {
        detail::check(sdraw_replay_set_card(&c_, multiprocessors, threads_per_multiprocessor));
    }

    // These three fill doubles or floats. The type changes the numbers, as in the original.
    template <class Range> void random(Range &&out) { reals(out, sdraw_replay_random); }
    template <class Range> void uniform(Range &&out, double low = 0, double high = 1) {
        reals(out, sdraw_replay_uniform, low, high);
    }
    template <class Range> void normal(Range &&out, double loc = 0, double scale = 1) {
        reals(out, sdraw_replay_normal, loc, scale);
    }

    // These three fill int64_t. `high` is left out, and indices start at 0.
    template <class Range> void integers(Range &&out, int64_t low, int64_t high) {
        indices(out, sdraw_replay_integers, low, high);
    }
    template <class Range> void permutation(Range &&out) { indices(out, sdraw_replay_permutation); }
    template <class Range>
    void choice(Range &&out, int64_t population, bool replace = true,
                const std::optional<std::vector<double>> &weights = {}) {
        if (weights && (weights->empty() || static_cast<int64_t>(weights->size()) != population)) {
            detail::refuse(SDRAW_ERROR_ARGUMENT, "choice: there must be one weight for each index");
        }
        indices(out, sdraw_replay_choice, population, replace, weights ? weights->data() : nullptr);
    }

    // Puts a range in the order in which the original's shuffle would leave it.
    template <class Range> void shuffle(Range &&items) {
        std::vector<int64_t> order(detail::size_of(items));
        std::vector<detail::item_of<Range>> before;
        before.reserve(order.size());
        permutation(order);
        std::move(std::begin(items), std::end(items), std::back_inserter(before));
        auto place = std::begin(items);
        for (const int64_t index : order) {
            *place++ = std::move(before[static_cast<size_t>(index)]);
        }
    }

  private:
    replay() = default;

    template <class Range, class Call, class... Rest>
    void reals(Range &out, Call call, Rest... rest) {
        detail::write_to(out, [&](auto *values, size_t count) {
            return call(&c_, detail::type_of<detail::item_of<Range>>(), values, count, rest...);
        });
    }

    template <class Range, class Call, class... Rest>
    void indices(Range &out, Call call, Rest... rest) {
        detail::write_to(
            out, [&](int64_t *values, size_t count) { return call(&c_, values, count, rest...); });
    }

    sdraw_replay c_{};
};

} // namespace samedraw

#endif
