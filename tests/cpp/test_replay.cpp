// The C++ replay. The numbers are what the originals print.
#include <samedraw/cpp/replay.hpp>

#include <gtest/gtest.h>

#include <array>
#include <list>

using samedraw::replay;
using indices = std::array<int64_t, 5>;

TEST(Replay, FillsRangesAsTheOriginalsDo) {
    std::list<double> x(2);
    replay(SDRAW_REPLAY_NUMPY_LEGACY, 42).normal(x);
    EXPECT_EQ(x, (std::list{0.4967141530112327, -0.13826430117118466}));
    replay::from_words(SDRAW_REPLAY_NUMPY_LEGACY, {42}).uniform(x, 0, 2);
    EXPECT_EQ(x.front(), 2 * 0.6394267984578837);

    std::vector<float> many(2000);
    replay gpu(SDRAW_REPLAY_TORCH_CUDA, 0);
    EXPECT_THROW(gpu.random(many), samedraw::error);
    gpu.set_card(132, 2048);
    gpu.random(many);
    EXPECT_NEAR(many[1], 0.5167, 5e-5);

    indices chosen{};
    replay(SDRAW_REPLAY_NUMPY_LEGACY, 42).integers(chosen, 0, 100);
    EXPECT_EQ(chosen, (indices{51, 92, 14, 71, 60}));
    replay(SDRAW_REPLAY_R, 42).choice(chosen, 5, false);
    EXPECT_EQ(chosen, (indices{0, 4, 3, 2, 1}));
    EXPECT_THROW(replay(SDRAW_REPLAY_R, 42).choice(chosen, 5, true, {{1, 2}}), samedraw::error);
}

TEST(Replay, ShufflesAnyItemsAndGoesOnFromAState) {
    std::list<std::string> items{"a", "b", "c", "d", "e"};
    replay::parse(replay(SDRAW_REPLAY_R, 42).text()).shuffle(items);
    EXPECT_EQ(items, (std::list<std::string>{"a", "e", "d", "c", "b"}));

    double spare[1] = {};
    replay::load(SDRAW_REPLAY_PYTHON, std::vector<int64_t>(625, 1), 0.25).normal(spare);
    EXPECT_EQ(spare[0], 0.25);
    EXPECT_THROW(replay::parse(""), samedraw::error);
}
