// A language model's next token, from its logits. docs/tokens.md defines the filters.
#ifndef SAMEDRAW_CPP_TOKENS_HPP
#define SAMEDRAW_CPP_TOKENS_HPP

#include "chains.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace samedraw {

// Each filter is a number, or in a batch a range with one for each row.
struct token_settings {
    param temperature = 1, top_k = 0, top_p = 1, min_p = 0;
    bool logprobs = false; // whether to compute each token's log-probability
    bool statuses = false; // a bad row then fails alone, and throws nothing
};

// The result for one row.
struct token {
    int64_t id;     // -1 for a bad row
    double logprob; // if asked for, else NaN: under the unfiltered logits at temperature 1
    sdraw_row_status status;
};

namespace detail {

template <class Sample>
std::vector<token> sample_rows(size_t rows, const argument &logits, const token_settings &settings,
                               Sample sample) {
    std::vector<token> tokens(rows);
    std::vector<int64_t> ids(rows);
    std::vector<double> logprobs(rows, std::numeric_limits<double>::quiet_NaN());
    std::vector<uint8_t> statuses(rows);
    const sdraw_token_request request = {logits.c(), settings.temperature.c(), settings.top_k.c(),
                                         settings.top_p.c(), settings.min_p.c()};
    const sdraw_tokens out = {ids.data(), settings.logprobs ? logprobs.data() : nullptr,
                              settings.statuses ? statuses.data() : nullptr};
    check(sample(&request, &out));
    for (size_t row = 0; row < rows; row++) {
        tokens[row] = {ids[row], logprobs[row], static_cast<sdraw_row_status>(statuses[row])};
    }
    return tokens;
}

} // namespace detail

// Samples the token of one row of logits.
inline token sample_logits(rng &from, const argument &logits, const token_settings &settings = {}) {
    return detail::sample_rows(1, logits, settings, [&](auto... rest) {
        return sdraw_rng_sample_logits(&from.c(), rest...);
    })[0];
}

// A batch is {values, {rows, vocabulary}}. Each row gets the token that it would get alone.
inline std::vector<token> sample_logits(chains &from, const argument &logits,
                                        const token_settings &settings = {}) {
    const sdraw_chains own = from.c();
    return detail::sample_rows(own.count, logits, settings, [&](auto... rest) {
        return sdraw_chains_sample_logits(&own, rest...);
    });
}

// The same for a range of generators, or of references to them, of any engines.
template <class Range, detail::if_range<Range> = 0>
std::vector<token> sample_logits(Range &&rngs, const argument &logits,
                                 const token_settings &settings = {}) {
    std::vector<sdraw_rng *> list;
    std::transform(std::begin(rngs), std::end(rngs), std::back_inserter(list),
                   [](rng &each) { return &each.c(); });
    return detail::sample_rows(list.size(), logits, settings, [&](auto... rest) {
        return sdraw_rngs_sample_logits(list.data(), list.size(), rest...);
    });
}

} // namespace samedraw

#endif
