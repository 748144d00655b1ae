// How C++'s numbers, ranges and shapes become the library's.
#ifndef SAMEDRAW_CPP_TYPES_HPP
#define SAMEDRAW_CPP_TYPES_HPP

#include "error.hpp"

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <string_view>
#include <type_traits>

// On the way to one value. Once all of it is inlined, a distribution of numbers costs nothing.
#ifdef __GNUC__
#define SDRAW_CPP_INLINE __attribute__((always_inline)) inline
#else
#define SDRAW_CPP_INLINE inline
#endif

namespace samedraw {

// The 16-bit floats, as their bits.
struct f16 {
    uint16_t bits;
};
struct bf16 {
    uint16_t bits;
};

namespace detail {

template <class T> constexpr sdraw_type type_of() {
    if constexpr (std::is_same_v<T, bool>) {
        return SDRAW_BOOL;
    } else if constexpr (std::is_integral_v<T> && sizeof(T) <= 8) {
        constexpr sdraw_type types[2][4] = {{SDRAW_U8, SDRAW_U16, SDRAW_U32, SDRAW_U64},
                                            {SDRAW_I8, SDRAW_I16, SDRAW_I32, SDRAW_I64}};
        return types[std::is_signed_v<T>][sizeof(T) == 8 ? 3 : sizeof(T) / 2];
    } else if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double>) {
        return std::is_same_v<T, float> ? SDRAW_F32 : SDRAW_F64;
    } else {
        static_assert(std::is_same_v<T, f16> || std::is_same_v<T, bf16>,
                      "samedraw's values are integers, bool, float, double, f16 or bf16");
        return std::is_same_v<T, f16> ? SDRAW_F16 : SDRAW_BF16;
    }
}

template <class Range> using iterator_of = decltype(std::begin(std::declval<Range &>()));
template <class Range>
using item_of = typename std::iterator_traits<iterator_of<Range>>::value_type;

template <class Range, class = void> inline constexpr bool is_range = false;
template <class Range>
inline constexpr bool is_range<Range, std::void_t<item_of<Range>>> =
    !std::is_convertible_v<Range &, std::string_view>;

template <class Range, class = void> inline constexpr bool is_contiguous = false;
template <class Range>
inline constexpr bool
    is_contiguous<Range, std::void_t<decltype(std::data(std::declval<Range &>()))>> = true;

template <class T> using if_integer = std::enable_if_t<std::is_integral_v<T>, int>;
template <class Range> using if_range = std::enable_if_t<is_range<Range>, int>;

// The type that the caller named, or else the distribution's usual one.
template <class Named, class Usual>
using either = std::conditional_t<std::is_void_v<Named>, Usual, Named>;

template <class Range> size_t size_of(Range &range) {
    return static_cast<size_t>(std::distance(std::begin(range), std::end(range)));
}

template <class Integer> uint64_t not_negative(Integer value, const char *name) {
    static_assert(std::is_integral_v<Integer> && sizeof value <= 8, "this must be an integer");
    if constexpr (std::is_signed_v<Integer>) {
        if (value < 0) {
            refuse(SDRAW_ERROR_ARGUMENT,
                   std::string(name) + " must not be negative, but is " + std::to_string(value));
        }
    }
    return static_cast<uint64_t>(value);
}

// A range of integers as an array of uint64_t, copied only if it is not one already.
template <class Range, class Use> void with_words(const Range &range, const char *name, Use use) {
    if constexpr (is_contiguous<const Range> && std::is_same_v<item_of<const Range>, uint64_t>) {
        use(std::data(range), size_of(range));
    } else {
        std::vector<uint64_t> words;
        words.reserve(size_of(range));
        for (const auto value : range) {
            words.push_back(not_negative(value, name));
        }
        use(words.data(), words.size());
    }
}

// Calls write(pointer, count). A range that is not contiguous gets its values once all are made.
template <class Range, class Write> void write_to(Range &out, Write write) {
    const size_t count = size_of(out);
    if constexpr (is_contiguous<Range>) {
        check(write(std::data(out), count));
    } else {
        const auto made = std::make_unique<item_of<Range>[]>(count);
        check(write(made.get(), count));
        std::copy_n(made.get(), count, std::begin(out));
    }
}

} // namespace detail

// The lengths of an array's axes, in row-major order: 5, or {2, 3}.
class shape {
  public:
    template <class... Integers, detail::if_integer<std::common_type_t<Integers...>> = 0>
    shape(Integers... lengths) {
        (add(lengths), ...);
    }
    template <class Range, detail::if_range<const Range> = 0> explicit shape(const Range &lengths) {
        for (const auto length : lengths) {
            add(length);
        }
    }

    int rank() const noexcept { return rank_; }
    const uint64_t *data() const noexcept { return axes_; }

    // The number of values.
    uint64_t length() const {
        uint64_t product = std::count(axes_, axes_ + rank_, uint64_t{0}) > 0 ? 0 : 1;
        for (int axis = 0; axis < rank_ && product > 0; axis++) {
            if (axes_[axis] > SDRAW_MAX_LENGTH / product) {
                detail::refuse(SDRAW_ERROR_SIZE, "a shape may have at most 2^48 values");
            }
            product *= axes_[axis];
        }
        return product;
    }

  private:
    template <class Integer> void add(Integer length) {
        if (rank_ == SDRAW_MAX_RANK) {
            detail::refuse(SDRAW_ERROR_SIZE, "a shape may have at most 16 axes");
        }
        axes_[rank_++] = detail::not_negative(length, "the length of an axis");
    }

    int rank_ = 0;
    uint64_t axes_[SDRAW_MAX_RANK] = {};
};

namespace detail {

inline void check_length(const shape &axes, size_t count) {
    if (axes.length() != count) {
        refuse(SDRAW_ERROR_SIZE, "the shape has " + std::to_string(axes.length()) +
                                     " values, but the range has " + std::to_string(count));
    }
}

template <class T> std::vector<T> vector_for(const shape &axes) {
    if (axes.length() > std::vector<T>().max_size()) {
        throw std::bad_alloc();
    }
    return std::vector<T>(static_cast<size_t>(axes.length()));
}

} // namespace detail
} // namespace samedraw

#endif
