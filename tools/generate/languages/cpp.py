"""The C++ header's function for each distribution."""

from ..catalog import Sampler
from ..laws import describe, on_engines
from ..text import NOTICE, call, comment

_ABOUT = (
    "A function for each distribution. Pass its result to a generator, as in "
    "`rng.values(3, gamma(5))`. A parameter is a number, or a range that broadcasts over the draw."
)
_USUAL_TYPES = {"f32": "double", "f64": "double", "i64": "int64_t", "u32": "uint32_t"}


def _arguments(sampler: Sampler) -> list[str]:
    """Only a parameter that no required one follows can have a default."""
    arguments = [f"const argument &{sampler.table}"] if sampler.table else []
    may_default = not arguments
    for param in reversed(sampler.params):
        may_default &= param.fallback is not None
        arguments.insert(
            0, f"const argument &{param.name}" + (f" = {param.fallback:g}" if may_default else "")
        )
    return arguments


_ONE_LIST = """\
// The same for one list. If it is short, making this and drawing one value allocate nothing.
template <class Range, detail::if_range<const Range> = 0>
SDRAW_CPP_INLINE distribution<int64_t> weighted_choice(const Range &p) {
    return distribution<int64_t>(p);
}
SDRAW_CPP_INLINE distribution<int64_t> weighted_choice(std::initializer_list<double> p) {
    return distribution<int64_t>(p);
}

"""


def _function(sampler: Sampler) -> str:
    usual = sampler.default_type[sampler.engines[0]]
    result = f"distribution<{_USUAL_TYPES.get(usual, usual)}>"
    about = comment(describe(sampler, "", on_engines(sampler)), "//")
    parts = [sampler.table] if sampler.table else []
    parts += [f"SDRAW_{sampler.kind}", *(param.name for param in sampler.params)]
    body = call(f"    return {result}", parts, ";").rstrip()
    head = call(f"SDRAW_CPP_INLINE {result} {sampler.kind.lower()}", _arguments(sampler), " {")
    return f"{about}{head}{body}\n}}\n\n" + _ONE_LIST * (sampler.kind == "WEIGHTED_CHOICE")


def files(samplers: list[Sampler]) -> dict[str, str]:
    guard = "SAMEDRAW_CPP_DISTRIBUTIONS_HPP"
    text = comment([_ABOUT, NOTICE], "//")
    text += f'#ifndef {guard}\n#define {guard}\n\n#include "distribution.hpp"\n\n'
    text += f"// clang-format off\nnamespace samedraw {{\n\n{''.join(map(_function, samplers))}"
    text += "} // namespace samedraw\n// clang-format on\n\n#endif\n"
    return {"include/samedraw/cpp/distributions.hpp": text}
