"""R's elementwise samplers, each with its help page. NAMESPACE exports them by their prefix."""

import re
import textwrap
from dataclasses import dataclass, field

from ..catalog import Param, Sampler
from ..laws import law_of
from ..text import NOTICE


@dataclass(frozen=True)
class Spelling:
    """Where R departs from the rule: sdraw_rNAME, with the catalog's parameters and defaults."""

    name: str | None = None
    params: tuple[str, ...] | None = None
    defaults: dict[str, float | None] = field(default_factory=dict)  # by R's names
    offset: int = 0
    summary: str | None = None
    note: str = ""
    formula: str | None = None


_LOCATION = Spelling(params=("location", "scale"))
_SPELLINGS = {
    "BITS": Spelling("bits"),
    "RANDOM": Spelling("random", note="On ThreeFry it can give 0, which sdraw_runif(n) cannot."),
    "UNIFORM": Spelling("runif", ("min", "max"), summary="uniform on [min, max)"),
    "NORMAL": Spelling("rnorm", ("mean", "sd")),
    "INTEGERS_ENDPOINT": Spelling(
        "rdunif",
        ("min", "max"),
        {"min": None},
        summary="whole numbers from min to max, both included",
        note="Strings of digits as bounds reach all of 64 bits.",
    ),
    "BERNOULLI": Spelling("rbern", ("prob",), summary="1 with probability prob, else 0"),
    "BETA": Spelling(params=("shape1", "shape2")),
    "CHISQUARE": Spelling("rchisq"),
    "STANDARD_T": Spelling("rt"),
    "F": Spelling(params=("df1", "df2")),
    "LOGNORMAL": Spelling(
        "rlnorm", ("meanlog", "sdlog"), summary="exp of a normal with this meanlog and sdlog"
    ),
    "TRUNCATED_NORMAL": Spelling(
        "rtruncnorm",
        ("lower", "upper", "location", "scale"),
        note="The bounds apply before the scale and the shift.",
    ),
    "CAUCHY": _LOCATION,
    "LAPLACE": _LOCATION,
    "LOGISTIC": Spelling("rlogis", _LOCATION.params),
    "GUMBEL": _LOCATION,
    "WEIBULL": Spelling(params=("shape", "scale"), summary="Weibull"),
    "PARETO": Spelling(params=("shape",), note="Add 1 for the classical Pareto distribution."),
    "TRIANGULAR": Spelling(params=("min", "mode", "max"), summary="triangular, on [min, max]"),
    "WALD": Spelling(params=("mean", "lambda"), note="Its variance is mean^3 / lambda."),
    "BINOMIAL": Spelling(
        "rbinom", ("size", "prob"), {"size": 1, "prob": 0.5}, summary="successes in size trials"
    ),
    "POISSON": Spelling(
        "rpois", ("lambda",), {"lambda": None}, summary="Poisson counts with mean lambda"
    ),
    "GEOMETRIC": Spelling(
        "rgeom",
        ("prob",),
        offset=-1,
        formula="P(k) is `(1 - p)^k * p` for k >= 0.",
        summary="failures before the first success",
        note="This follows base R, so it is one less than geometric in samedraw's other languages.",
    ),
    "HYPERGEOMETRIC": Spelling(
        "rhyper",
        ("m", "n", "k"),
        formula="P(x) is `comb(ngood, x) * comb(nbad, nsample - x) / comb(ngood + nbad, nsample)`.",
        summary="white balls among k taken from m white and n black, without replacement",
    ),
    "NONCENTRAL_CHISQUARE": Spelling("rncchisq", ("df", "ncp")),
    "NONCENTRAL_F": Spelling("rncf", ("df1", "df2", "ncp")),
    "LOGSERIES": Spelling(params=("prob",), summary="k from 1, with odds prob^k / k"),
    "ZIPF": Spelling(
        params=("exponent",),
        summary="k from 1 to 2^63-1, with odds k^-exponent",
        note='Below an exponent of about 1.5, expect values that need dtype = "string".',
    ),
}
# r/R/rates.R and r/R/choosing.R have these, and the others are methods of a function above.
_ELSEWHERE = {"EXPONENTIAL", "GAMMA", "NEGATIVE_BINOMIAL", "CHOICE", "PERMUTED_INDEX", "INTEGERS"}
_METHODS = {
    "NORMAL": r"""\code{"ziggurat"}, the default on ARS; \code{"box-muller"}, the default on
    ThreeFry and PCG32, whose values on ThreeFry depend on how many are drawn; \code{"inversion"},
    the default on a key, with which a longer draw starts as a shorter one does; or on PCG32,
    \code{"pairs"}, which keeps no spare. A method that the engine lacks is an error."""
}


@dataclass(frozen=True)
class Function:
    sampler: Sampler
    spelling: Spelling

    @property
    def name(self) -> str:
        return "sdraw_" + (self.spelling.name or f"r{self.sampler.name}")

    @property
    def params(self) -> dict[str, Param]:
        names = self.spelling.params or [param.name for param in self.sampler.params]
        return dict(zip(names, self.sampler.params, strict=True))

    @property
    def lengths(self) -> list[str]:
        """The first argument's name, and then base R's name for it, if that is another."""
        base = "nn" if "n" in self.params else "n"
        return [base] if "shape" in self.params else ["shape", base]

    @property
    def formals(self) -> list[str]:
        first, *alias = self.lengths
        defaults = {name: param.fallback for name, param in self.params.items()}
        defaults |= self.spelling.defaults
        params = [name if x is None else f"{name} = {x:.15g}" for name, x in defaults.items()]
        released = len(params) - len(self.sampler.later_params)
        return [
            first,
            *params[:released],
            'dtype = "u32"' if self.sampler.kind == "BITS" else "dtype = NULL",
            "rng_state = NULL",
            *(["method = NULL"] if self.sampler.kind in _METHODS else []),
            *alias,
            *params[released:],
        ]


def _wrapped(start: str, arguments: list[str], end: str, indent: int, width: int) -> str:
    words = ", ".join(argument.replace(" ", "\0") for argument in arguments)
    text = textwrap.fill(
        words + end.replace(" ", "\0"),
        width,
        initial_indent=start,
        subsequent_indent=" " * indent,
        break_on_hyphens=False,
    )
    return text.replace("\0", " ") + "\n"


def _definition(function: Function) -> str:
    sampler = function.sampler
    first, *alias = function.lengths
    start = f"{function.name} <- function("
    text = _wrapped(start, function.formals, ") {", len(start), 100)
    for base in alias:
        text += (
            f"  if (!missing({base})) {{\n"
            f"    if (!missing(shape) || length({base}) != 1L) "
            f'return(call_with_shape("{base}", {base}))\n'
            f"    shape <- {base}\n"
            "  }\n"
        )
    method = "NULL" if sampler.default_method else f'"{sampler.method}"'
    arguments = [
        "C_draw",
        f'"{sampler.name}"',
        "method" if sampler.kind in _METHODS else method,
        first,
        f"list({', '.join(f'{name} = {name}' for name in function.params)})",
        "dtype",
        "rng_state",
        f"{function.spelling.offset}L",
    ]
    return text + _wrapped("  .Call(", arguments, ")", 8, 100) + "}\n"


def _in_r(function: Function, text: str) -> str:
    """Each formula as Rd's code, with R's names."""
    names = {param.name: name for name, param in function.params.items()} | {"comb": "choose"}

    def as_code(formula: re.Match[str]) -> str:
        renamed = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), formula[1])
        return f"\\code{{{renamed}}}"

    return re.sub(r"`([^`]*)`", as_code, text)


def _dtype_help(sampler: Sampler) -> str:
    if sampler.kind == "BITS":
        return r'\code{"u32"}, as doubles, or \code{"u64"}, as strings of digits.'
    if "i64" in sampler.types:
        return r"\wholetype"
    return r"\realtype{} \halftypes" if "f16" in sampler.types else r"\realtype"


def _example(function: Function) -> str:
    """Each required parameter gets a value in its domain. Bounds rise, and counts are alike."""
    values = ["3"]
    for place, (name, param) in enumerate(function.params.items()):
        if name in function.formals:
            usual = 5 + place if param.whole else 2 + place
            value = usual if param.min <= usual <= param.max else (param.min + param.max) / 2
            values.append(f"{name} = {value:g}")
    return f"{function.name}({', '.join(values)})"


def _help_page(function: Function) -> str:
    sampler, spelling = function.sampler, function.spelling
    summary = spelling.summary or sampler.summary
    items = {", ".join(function.lengths): r"\shapeargument"}
    law = law_of(sampler)
    for name, param in function.params.items():
        items[name] = _in_r(function, law.explain(param.name, param))
    items |= {"dtype": _dtype_help(sampler), "rng_state": r"\stateargument"}
    if sampler.kind in _METHODS:
        items["method"] = _METHODS[sampler.kind]
    engines = "PCG32 has it too." if "pcg32" in sampler.engines else "PCG32 does not have it."
    formula = _in_r(function, spelling.formula or law.formula)
    sentences = [f"The distribution: {summary}.", formula, spelling.note, engines]
    description = " ".join(filter(None, sentences))
    arguments = "".join(f"  \\item{{{name}}}{{{text}}}\n" for name, text in items.items())
    usage = _wrapped(f"{function.name}(", function.formals, ")", 2, 80)
    return (
        f"% {NOTICE}\n"
        f"\\name{{{function.name}}}\n"
        f"\\alias{{{function.name}}}\n"
        f"\\title{{Random Numbers: {summary}}}\n"
        f"\\description{{\n{textwrap.fill(description, 100, break_on_hyphens=False)}\n}}\n"
        f"\\usage{{\n{usage}}}\n"
        f"\\arguments{{\n{arguments}}}\n"
        "\\value{\\drawnvalues}\n"
        f"\\examples{{\nsdraw_set_rng_state(sdraw_default_rng(1))\n{_example(function)}\n}}\n"
    )


def _index_page(functions: list[Function]) -> str:
    rows = " \\cr\n".join(
        f"  \\code{{\\link{{{f.name}}}}} \\tab {f.spelling.summary or f.sampler.summary}"
        for f in functions
    )
    return (
        f"% {NOTICE}\n"
        "\\name{sdraw_samplers}\n\\alias{sdraw_samplers}\n\\title{The Samplers}\n"
        f"\\description{{\n\\samplersintro\n\n\\tabular{{ll}}{{\n{rows}\n}}\n}}\n"
    )


def functions_of(samplers: list[Sampler]) -> list[Function]:
    return [
        Function(sampler, _SPELLINGS.get(sampler.kind, Spelling()))
        for sampler in samplers
        if not (sampler.vector or sampler.table or sampler.kind in _ELSEWHERE)
        and (sampler.default_method or sampler.kind in _SPELLINGS)
    ]


def files(samplers: list[Sampler]) -> dict[str, str]:
    functions = functions_of(samplers)
    return {
        "r/R/samplers.R": "\n".join([f"# {NOTICE}\n", *map(_definition, functions)]),
        "r/man/sdraw_samplers.Rd": _index_page(functions),
        **{f"r/man/{function.name}.Rd": _help_page(function) for function in functions},
    }
