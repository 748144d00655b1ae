"""The spec's elementary functions. `r` rounds to the type that a function computes in."""

import functools
import math
import struct

from . import coefficients as c
from .floats import bits_of, from_bits

LN2_F32 = c.numbers("0x1.62e4p-1 0x1.7f7d1cp-20")
LN2_F64 = c.numbers("0x1.62e42fefa38p-1 0x1.ef35793c7673p-45")
HALF_PI_F32 = c.numbers("0x1.921fb8p0 -0x1.5dde98p-23 0x1.84698ap-48")
HALF_PI_F64 = c.numbers("0x1.921fb54442d18p0 0x1.1a62633145c07p-54 0")
TWO_OVER_PI = float.fromhex("0x1.45f306dc9c883p-1")
ONE_OVER_LN2 = float.fromhex("0x1.71547652b82fep0")
ROOT_HALF = float.fromhex("0x1.6a09e667f3bcdp-1")
HALF_ROOT_PI = float.fromhex("0x1.c5bf891b4ef6bp-1")
HALF_PI_PARTS = c.numbers(
    "0x1.921fb54p0 0x1.10b462p-30 -0x1.cb3b398p-55 -0x1.d747f2p-83 -0x1.f1976b7ed8fbcp-110"
)
HALF_PI_AFTER_PART_0 = float.fromhex("0x1.10b4611a62633p-30")

SINGLE = struct.Struct("<f")


def f32(x):
    return SINGLE.unpack(SINGLE.pack(x))[0]


def f64(x):
    return x


def polynomial(terms, x, r=f64):
    while len(terms) > 1:
        pairs = [r(terms[i] + r(terms[i + 1] * x)) for i in range(0, len(terms) - 1, 2)]
        terms = pairs + terms[2 * len(pairs) :]
        x = r(x * x)
    return terms[0]


def log_head_and_tail(x, r):
    series, (high, low) = (c.LOG_F32, LN2_F32) if r is f32 else (c.LOG_F64, LN2_F64)
    m, k = math.frexp(x)
    if m < r(ROOT_HALF):
        m, k = 2 * m, k - 1
    f = m - 1
    s = r(f / r(f + 2))
    z = r(s * s)
    return r(k * high + f), r(r(s * r(f - r(z * polynomial(series, z, r)))) - r(k * low))


def log(x, r=f64):
    if not x >= 0:
        return math.nan
    if x == 0:
        return -math.inf
    if x == math.inf:
        return x
    head, tail = log_head_and_tail(x, r)
    return r(head - tail)


def log1p(x):
    if not x >= -1:
        return math.nan
    if x == -1:
        return -math.inf
    if x in (0, math.inf):
        return x
    y = x + 1
    head, tail = log_head_and_tail(y, f64)
    return head - (tail - (x - (y - 1)) / y)


def exp_parts(x):
    k = round(x * ONE_OVER_LN2)
    head = x - k * LN2_F64[0]
    low = k * LN2_F64[1]
    y = head - low
    return k, head, (y * y) * polynomial(c.EXP_F64, y) - low


def scaled(x, k):
    try:
        return math.ldexp(x, k)
    except OverflowError:
        return math.inf


def exp(x):
    if math.isnan(x):
        return math.nan
    k, head, tail = exp_parts(max(-746.0, min(710.0, x)))
    return scaled(1 + (head + tail), k)


def expm1(x):
    if math.isnan(x):
        return math.nan
    if x == 0:
        return x
    k, head, tail = exp_parts(max(-40.0, min(710.0, x)))
    return scaled(((1 - 2.0**-k) + head) + tail, k)


def atan(x):
    a = abs(x)
    if a < 0.5:
        t, q = a, 0.0
    elif a <= 2:
        t, q = (a - 1) / (a + 1), 0.5
    else:
        t, q = -1 / a, 1.0
    z = t * t
    tail = (t * z) * polynomial(c.ATAN_F64, z) + q * HALF_PI_F64[1]
    return math.copysign((q * HALF_PI_F64[0] + t) + tail, x)


def reduced_sincos(k, high, low, lowest=0.0, r=f64):
    """Of the angle k pi/2 + high - low - lowest."""
    sin_series, cos_series = (c.SIN_F32, c.COS_F32) if r is f32 else (c.SIN_F64, c.COS_F64)
    x = r(high - low)
    z = r(x * x)
    sine = r(r(high + r(r(r(x * z) * polynomial(sin_series, z, r)) - low)) - lowest)
    cosine = r(1 + r(r(r(z * z) * polynomial(cos_series, z, r)) - z * 0.5))
    return [(sine, cosine), (cosine, -sine), (-sine, -cosine), (-cosine, sine)][k % 4]


def sincos(t, r=f64):
    """For 0 <= t <= 2 pi."""
    parts = HALF_PI_F32 if r is f32 else HALF_PI_F64
    k = round(r(t * r(TWO_OVER_PI)))
    return reduced_sincos(k, t - k * parts[0], r(k * parts[1]), r(k * parts[2]), r)


def reduce_large_angle(t):
    k = round(t * TWO_OVER_PI)
    p = [k * part for part in HALF_PI_PARTS]
    first = (t - p[0]) - p[1]
    second = first - p[2]
    high = second - p[3]
    return k, high, p[4] - (((first - second) - p[2]) + ((second - high) - p[3]))


@functools.cache
def scaled_two_over_pi(bits):
    """floor(2^bits * 2/pi), by Machin's formula."""
    one = 2 ** (bits + 128)

    def arccot(n):
        return sum((-1) ** i * (one // n ** (2 * i + 1) // (2 * i + 1)) for i in range(bits))

    return 2**bits * one // (8 * arccot(5) - 2 * arccot(239))


def reduce_huge_angle(t):
    e = math.frexp(t)[1] - 53
    y = int(math.ldexp(t, -e)) * (scaled_two_over_pi(1200) >> (1200 - 190 - e)) + 2**189
    f0, f1, f2 = (math.ldexp((y >> (190 - bits)) % 2**42, -bits) for bits in (42, 84, 126))
    f0 -= 0.5
    lead = from_bits(bits_of(f0 + f1) >> 27 << 27)
    head = lead * HALF_PI_PARTS[0]
    tail = lead * HALF_PI_AFTER_PART_0 + (((f0 - lead) + f1) + f2) * HALF_PI_F64[0]
    high = head + tail
    return y >> 190, high, (high - head) - tail


def any_sincos(x):
    if not math.isfinite(x):
        return math.nan, math.nan
    t = abs(x)
    if t <= math.tau:
        sine, cosine = sincos(t)
    else:
        sine, cosine = reduced_sincos(*(reduce_large_angle if t < 2**26 else reduce_huge_angle)(t))
    return math.copysign(1, x) * sine, cosine


def sin(x):
    return any_sincos(x)[0]


def cos(x):
    return any_sincos(x)[1]


def box_muller(u1, u2, r):
    radius = r(math.sqrt(-2 * log(1 - u1, r)))
    sine, cosine = sincos(r(u2 * r(math.tau)), r)
    return r(radius * sine), r(radius * cosine)


def box_muller_f32(u1, u2):
    return box_muller(u1, u2, f32)


def box_muller_f64(u1, u2):
    return box_muller(u1, u2, f64)


def ratio(p, q, x, r):
    return r(polynomial(p, x, r) / polynomial(q, x, r))


def erfinv(x, r=f64):
    if r is f32:
        centre = c.ERFINV_CENTRE_F32_P, c.ERFINV_CENTRE_F32_Q
        tail = c.ERFINV_TAIL_F32_P, c.ERFINV_TAIL_F32_Q
    else:
        centre = c.ERFINV_CENTRE_F64_P, c.ERFINV_CENTRE_F64_Q
        tail = c.ERFINV_TAIL_F64_P, c.ERFINV_TAIL_F64_Q
    gap = r(1 - abs(x))
    if gap < 2**-10:
        w = r(math.sqrt(-log(gap, r)))
        return math.copysign(r(w + ratio(*tail, w, r)), x)
    s = r(math.sqrt(r(gap * r(1 + abs(x)))))
    return r(x * r(r(HALF_ROOT_PI) + r(r(1 - s) * ratio(*centre, s, r))))


def erfinv_f32(x):
    return erfinv(x, f32)
