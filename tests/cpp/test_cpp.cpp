// The C++ header. Numbers come from tests/known_answers.tsv, or from the C calls that it pins.
#include <samedraw/samedraw.hpp>

#include <gtest/gtest.h>

#include <deque>
#include <future>
#include <list>
#include <numeric>
#include <random>

namespace sd = samedraw;

namespace {

template <class Call> sd::error error_of(Call call) {
    try {
        call();
    } catch (const sd::error &error) {
        return error;
    }
    throw std::logic_error("the call succeeded");
}

std::vector<double> normals_in_c(sd::rng rng, size_t count, double loc = 0) {
    std::vector<double> values(count);
    EXPECT_EQ(sdraw_rng_normal_f64(&rng.c(), values.data(), count, loc, 1), SDRAW_OK);
    return values;
}

TEST(Seeds, GiveTheKnownStates) {
    EXPECT_EQ(sd::default_rng(42).text(), "ars7:b1515ac9388e0a2b7a23ffbc77f5c4ec:0000000000000000");
    EXPECT_EQ(sd::default_rng(0).text(), "ars7:090abc804d65dab362265a6403466f4a:0000000000000000");
    EXPECT_EQ(sd::default_rng(-1).text(), "ars7:2ac0ac50bfc4cb41f9abe098f1801b02:0000000000000000");
    EXPECT_EQ(sd::default_rng(UINT64_MAX).text().substr(5, 16), "29edd3b670d76a63");
    EXPECT_EQ(sd::default_rng("42").text().substr(5, 16), "64d5c7968c3468d7");
    EXPECT_EQ(sd::threefry(-1), sd::rng::parse("threefry2x32:00000000ffffffff:0000000000000000"));
    EXPECT_EQ(sd::pcg32(42).value(sd::bits()), 0xa15c02b7U); // the reference program of PCG
    EXPECT_NE(sd::default_rng(), sd::default_rng());
}

TEST(Fills, TakeAnyRangeAndType) {
    const sd::rng start = sd::default_rng(1);
    const auto wanted = normals_in_c(start, 6);
    std::list<double> listed(6);
    double plain[6];
    sd::rng(start).fill(listed, sd::normal());
    sd::rng(start).fill(plain, {2, 3}, sd::normal());
    EXPECT_TRUE(std::equal(wanted.begin(), wanted.end(), listed.begin()));
    EXPECT_TRUE(std::equal(wanted.begin(), wanted.end(), plain));
    EXPECT_EQ(sd::rng(start).values<float>(6, sd::normal())[5], static_cast<float>(wanted[5]));
    EXPECT_EQ(sd::rng(start).value<sd::f16>(sd::normal(1, 0)).bits, 0x3C00);
    EXPECT_EQ(sd::rng(start).values(2, sd::bernoulli({0, 1})), (std::vector<bool>{false, true}));
    EXPECT_EQ(sd::rng(start).value<long long>(sd::integers(INT64_MAX - 1, INT64_MAX)),
              INT64_MAX - 1);
    EXPECT_EQ(sd::rng(start).value(sd::categorical({-HUGE_VAL, 0})), 1);
}

TEST(Parameters, BroadcastAndMayBeTheOutput) {
    const std::deque<int> column = {1, 2};
    EXPECT_EQ(sd::default_rng(1).values({2, 2}, sd::normal(sd::param(column, {2, 1}), 0)),
              (std::vector<double>{1, 1, 2, 2}));
    std::vector<double> x(5000, 3);
    sd::default_rng(1).fill(x, sd::normal(x));
    EXPECT_EQ(x, normals_in_c(sd::default_rng(1), 5000, 3));
}

// Spoils its values as it ends, so that a late read shows without a sanitizer.
struct threes {
    std::vector<double> values = std::vector<double>(100, 3);
    ~threes() {
        std::fill(values.begin(), values.end(), -1);
    }
    const std::vector<double> &get() const {
        return values;
    }
};

TEST(Distributions, OutliveTheirRanges) {
    const auto of_local = [] {
        const threes loc;
        return sd::normal(loc.values, 1);
    };
    const auto shaped_local = []() -> sd::param {
        const threes loc;
        return {loc.values, {100}};
    };
    const auto draw = [](const sd::distribution<double> &from) {
        return sd::default_rng(1).values(100, from);
    };
    const auto of_temporary = sd::normal(threes().get());
    auto assigned = sd::random();
    assigned = sd::normal(threes().get());
    auto on_a_thread = std::async(std::launch::async, draw, sd::normal(threes().get()));
    for (const auto &got : {draw(of_local()), draw(sd::normal(shaped_local())), draw(of_temporary),
                            draw(assigned), on_a_thread.get()}) {
        EXPECT_EQ(got, normals_in_c(sd::default_rng(1), 100, 3));
    }
    const auto table = sd::multinomial({threes().get(), {100, 1}}, threes().get());
    const auto counts = sd::default_rng(1).values({100, 100}, table);
    EXPECT_EQ(std::accumulate(counts.begin(), counts.end(), int64_t{0}), 300);
}

TEST(Distributions, CopyARangeOnlyWhenTheyAreKept) {
    std::vector<double> loc = {1, 2};
    const bool is_read_in_place = sd::normal(loc, 0).c().params[0].data == loc.data();
    EXPECT_TRUE(is_read_in_place);
    const auto kept = sd::normal(loc, 0);
    loc[0] = 7;
    EXPECT_EQ(sd::default_rng(1).values(2, kept), (std::vector<double>{1, 2}));
    EXPECT_TRUE(sd::default_rng(1).values(0, sd::normal(std::vector<double>())).empty());
}

TEST(Draws, OutliveTheirParameters) {
    auto means = std::make_unique<std::vector<double>>(10, 3);
    const auto draw = sd::default_rng(1).lazy({10, 10}, sd::normal(*means));
    means.reset();
    const auto wanted = normals_in_c(sd::default_rng(1), 100, 3);
    std::array<double, 2> run{};
    draw.read(98, run);
    EXPECT_EQ(run[1], wanted[99]);
    EXPECT_EQ(draw[7], wanted[7]);
    EXPECT_EQ(draw.take({4, 2}), (std::vector{wanted[4], wanted[2]}));
    EXPECT_EQ(draw.box({{1, 1, 1}, {5, 2, -2}}), (std::vector{wanted[15], wanted[13]}));
    EXPECT_EQ(error_of([&] { draw.box({{0, 1, 1}}); }).status(), SDRAW_ERROR_ARGUMENT);
    EXPECT_EQ(error_of([&] { draw[100]; }).status(), SDRAW_ERROR_SIZE);
}

TEST(Endless, LosesNoValueBetweenItsForms) {
    const auto wanted = normals_in_c(sd::default_rng(1), 2000);
    auto values = sd::default_rng(1).endless(sd::normal());
    std::vector<double> got = {values()};
    std::copy_n(values.begin(), 700, std::back_inserter(got));
    auto copy = values;
    for (const double x : copy) {
        got.push_back(x);
        if (got.size() == 1999) {
            break;
        }
    }
    values.seek(copy.position());
    got.push_back(*values.begin()++);
    EXPECT_EQ(got, wanted);
    EXPECT_EQ(sd::default_rng(1).endless<int16_t>(sd::integers(-7, -6))(), -7);
}

TEST(Shuffles, SwapItemsThatCannotBeMovedAsBytes) {
    for (const sd::rng &start : {sd::default_rng(1), sd::threefry(1), sd::pcg32(1)}) {
        std::vector<int> numbers(300);
        std::iota(numbers.begin(), numbers.end(), 0);
        std::vector<std::string> strings;
        std::deque<std::unique_ptr<int>> pointers;
        for (const int number : numbers) {
            strings.push_back(std::to_string(number));
            pointers.push_back(std::make_unique<int>(number));
        }
        sd::rng by_bytes = start;
        sd::rng by_swaps = start;
        by_bytes.shuffle(numbers);
        by_swaps.shuffle(strings);
        sd::rng(start).shuffle(pointers);
        EXPECT_EQ(by_bytes, by_swaps);
        EXPECT_EQ(numbers, sd::rng(start).permutation<int>(300));
        for (size_t i = 0; i < numbers.size(); i++) {
            EXPECT_EQ(strings[i], std::to_string(numbers[i]));
            EXPECT_EQ(*pointers[i], numbers[i]);
        }
    }
    EXPECT_EQ(sd::default_rng(1).choose_distinct(1, std::array{0, 0, 5})[0], 2);
}

TEST(Chains, DrawWhatEachStateWouldAlone) {
    const sd::rng root = sd::default_rng(1);
    const std::vector<int> ids = {5, 6, 7};
    sd::chains chains = root.derive("a", ids, 9, std::list<uint64_t>{1, 2, 3});
    sd::rng alone = root.derive(std::string("a"), 6).derive(9U, 2);
    EXPECT_EQ(chains.values(sd::gamma({1, 2, 3}))[1], alone.value(sd::gamma(2)));
    EXPECT_EQ(chains.values({3, 2}, sd::normal())[3], alone.values(2, sd::normal())[1]);
    EXPECT_EQ(chains.fork().get(1), alone.fork());
    EXPECT_EQ(chains.advance(ids).advance(1).get(1), alone.advance(7));

    const sd::rng first = chains.get(0);
    double one[1];
    chains.fill_selected(std::array{1}, one, sd::random());
    EXPECT_EQ(one[0], alone.value(sd::random()));
    EXPECT_EQ(chains.get(0), first);
    EXPECT_EQ(sd::chains::parse(chains.text()), chains);
    EXPECT_EQ(sd::chains::from_seeds({3, 1}).get(1), root);
    EXPECT_EQ(sd::default_rng(42).split(3).get(1).text().substr(5, 16), "43510fb2a3dde98f");
    EXPECT_THROW(chains.fill_selected(std::array{3}, one, sd::random()), sd::error);
    EXPECT_THROW(chains.derive(std::array{1, 2}), sd::error);
}

TEST(BitGenerator, ServesTheStandardLibrary) {
    sd::bit_generator bits(sd::default_rng(42));
    EXPECT_EQ(bits(), 0x2fa35e5fc4c0b1daU);
    EXPECT_EQ(std::uniform_int_distribution<uint64_t>()(bits), 0xf43b18aab8afc740U);
}

TEST(Errors, HaveFieldsAndLoseNothing) {
    sd::rng rng = sd::default_rng(1);
    std::list<double> out = {7, 8};
    const sd::error error = error_of([&] { rng.fill(out, sd::gamma({1, -1})); });
    EXPECT_STREQ(error.what(), "gamma: shape[1] must be finite and at least 0, not -1");
    EXPECT_EQ(error.sampler() + " " + error.parameter(), "gamma shape");
    EXPECT_EQ(error.element(), std::vector<uint64_t>{1});
    EXPECT_EQ(error_of([&] { rng.fill(out, {2, 2}, sd::normal()); }).status(), SDRAW_ERROR_SIZE);
    EXPECT_EQ(error_of([&] { rng.fill(out, sd::poisson()); }).status(), SDRAW_ERROR_TYPE);
    EXPECT_THROW(rng.values(-1, sd::normal()), sd::error);
    EXPECT_THROW(rng.values({1LL << 40, 1LL << 40}, sd::normal()), sd::error);
    EXPECT_THROW(sd::pcg32(1).split(2), sd::error);
    EXPECT_THROW(sd::threefry(INT64_MIN), sd::error);
    EXPECT_EQ(out, (std::list<double>{7, 8}));
    EXPECT_EQ(rng, sd::default_rng(1));
}

TEST(Chains, ComeFromColumnsOfNamesAndSignedIds) {
    const sd::rng rng = sd::default_rng(1);
    const std::list<std::string> names = {"ada", "", "a name of more than 16 bytes"};
    const sd::chains rows = rng.derive(names, std::vector<int>{-1, 0, -2});
    EXPECT_EQ(rows.get(0), rng.derive("ada", UINT64_MAX));
    EXPECT_EQ(rows.get(1), rng.derive("", 0));
    EXPECT_EQ(rows.get(2), rng.derive(names.back(), -2));
    EXPECT_THROW(rng.derive(std::array<const char *, 2>{"a", "\xFF"}), sd::error);
}

TEST(Cholesky, GivesAFactorToDrawFrom) {
    const std::vector<double> cov = {4, 2, 2, 10};
    const std::vector<double> factor = sd::cholesky({cov, {2, 2}});
    EXPECT_EQ(factor, (std::vector<double>{2, 0, 1, 3}));
    EXPECT_THROW(sd::cholesky(cov), sd::error);
    const std::vector<double> identity = {1, 0, 0, 1};
    const auto z = sd::default_rng(1).values(2, sd::multivariate_normal(0, {identity, {2, 2}}));
    const auto x =
        sd::default_rng(1).values(2, sd::multivariate_normal_factor(0, {factor, {2, 2}}));
    EXPECT_EQ(x[0], 2 * z[0]);
    EXPECT_NEAR(x[1], z[0] + 3 * z[1], 1e-14);
}

TEST(Elementary, TakeNumbersAndRanges) {
    std::array<double, 2> x = {1, 0};
    sd::log(x);
    EXPECT_EQ(x, (std::array<double, 2>{0, -HUGE_VAL}));
    EXPECT_EQ(sd::exp(0) + sd::cos(0) + sd::sin(0) + sd::expm1(0) + sd::log1p(0), 2);
}

} // namespace

TEST(Tokens, ThePublishedExample) {
    sd::rng rng = sd::pcg32_stream(0, SDRAW_PURPOSE_SAMPLE);
    const sd::token token = sd::sample_logits(rng, {1, 3, 2, 3, -1}, {1, 3, 0.8, 0, true});
    EXPECT_EQ(token.id, 3);
    EXPECT_NEAR(token.logprob, -0.92487, 1e-5);
}

TEST(Tokens, ARowOfABatchGetsWhatItWouldAloneOrFailsAlone) {
    const std::vector<float> row = sd::default_rng(0).values<float>(500, sd::normal());
    std::vector<float> logits = row;
    logits.insert(logits.end(), row.begin(), row.end());
    sd::chains chains = sd::chains::from_seeds({1, 2});
    std::vector<sd::rng> listed = {chains.get(0), chains.get(1)};
    sd::rng alone = listed[1];
    sd::token_settings settings;
    settings.top_p = {2, 1};
    EXPECT_THROW(sd::sample_logits(chains, {logits, {2, 500}}, settings), sd::error);
    settings.statuses = true;
    const int64_t expected = sd::sample_logits(alone, row).id;
    for (const auto &tokens : {sd::sample_logits(chains, {logits, {2, 500}}, settings),
                               sd::sample_logits(listed, {logits, {2, 500}}, settings)}) {
        EXPECT_EQ(tokens[0].status, SDRAW_ROW_BAD_TOP_P);
        EXPECT_EQ(tokens[1].id, expected);
    }
    EXPECT_EQ(listed, (std::vector{sd::default_rng(1), alone}));
    EXPECT_EQ(chains.get(1), alone);
}

TEST(Tokens, SettingsOutliveTheirRanges) {
    const auto top_token_only = [] {
        std::vector<int> top_k = {1, 1};
        sd::token_settings settings = {100, top_k};
        top_k = {-7, -7};
        return settings;
    };
    sd::chains chains = sd::chains::from_seeds({1, 2});
    const std::array logits = {0.0, 1.0, 1.0, 0.0};
    const auto tokens = sd::sample_logits(chains, {logits, {2, 2}}, top_token_only());
    EXPECT_EQ(tokens[0].id, 1);
    EXPECT_EQ(tokens[1].id, 0);
}

TEST(OneValue, IsTheFirstOfAnArray) {
    const std::vector<double> lists[] = {
        {1}, {0, 2, 0.5}, std::vector(16, 1.0), std::vector(17, 1.0)};
    for (int seed = 0; seed < 200; seed++) {
        const auto check = [&](auto type, const auto &from) {
            sd::rng one = sd::default_rng(seed);
            sd::rng many = one;
            EXPECT_EQ(one.value<decltype(type)>(from), many.values<decltype(type)>(20, from)[0]);
            EXPECT_EQ(one, many);
        };
        check(0.0, sd::gamma(3, seed / 7.0));
        check(0.0F, sd::truncated_normal(-1, seed));
        check(0.0, sd::normal({seed / 7.0}, 2));
        check(uint8_t{}, sd::integers(seed, 256U));
        for (const auto &weights : lists) {
            const auto kept = sd::weighted_choice(weights);
            check(int64_t{}, kept);
            check(int64_t{}, sd::distribution<int64_t>(kept));
        }
    }
}

TEST(OneValue, MayBeAVectorOfOneComponent) {
    sd::rng rng = sd::default_rng(3);
    sd::rng twin = rng;
    for (int i = 0; i < 8; i++) {
        EXPECT_EQ(rng.value(sd::sphere()), twin.values(1, sd::sphere())[0]);
        EXPECT_EQ(rng.value(sd::dirichlet(2)), twin.values(1, sd::dirichlet(2))[0]);
    }
}

TEST(OneValue, FailsAsAnArrayDoes) {
    sd::rng rng = sd::default_rng(1);
    EXPECT_EQ(error_of([&] { rng.value(sd::gamma(-1)); }).parameter(), "shape");
    EXPECT_EQ(error_of([&] { rng.value(sd::normal({1, 2})); }).status(), SDRAW_ERROR_ARGUMENT);
    EXPECT_EQ(error_of([] { sd::weighted_choice({1, -1}); }).element(), std::vector<uint64_t>{1});
    EXPECT_EQ(error_of([] { sd::weighted_choice({0, 0}); }).parameter(), "p");
    EXPECT_EQ(rng, sd::default_rng(1));
}

TEST(Quantiles, AreThoseOfTheirDistributions) {
    EXPECT_EQ(sd::quantile(0.5, sd::normal(3, 2)), 3);
    EXPECT_NEAR(sd::quantile(0.25, sd::beta(2, 1)), 0.5, 1e-15);
    const std::vector<double> u = {0.25, 0.3, 0.8};
    EXPECT_EQ(sd::quantiles(u, sd::binomial(2, 0.5)), (std::vector<int64_t>{0, 1, 2}));
    EXPECT_EQ(sd::quantiles(0.5, sd::poisson({1, 200}), 2), (std::vector<int64_t>{1, 200}));
    EXPECT_EQ(error_of([] { sd::quantile(2, sd::gamma(1)); }).parameter(), "u");
    EXPECT_THROW(sd::quantile(0.5, sd::cauchy()), sd::error);
}

TEST(Quantiles, HavePowAndLgammaBesideThem) {
    std::vector<double> x = {2, 3};
    sd::pow(x, 2);
    sd::pow(x, std::vector<double>{0.5, 2});
    EXPECT_EQ(x, (std::vector<double>{2, 81}));
    EXPECT_THROW(sd::pow(x, std::vector<double>(3)), sd::error);
    EXPECT_EQ(sd::pow(2, 10) + sd::lgamma(2), 1024);
}
