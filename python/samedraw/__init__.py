"""Random numbers that are the same bits in every language, on every CPU and GPU.

>>> import samedraw as sd
>>> sd.default_rng(42).normal(size=3).round(4)
array([-1.3008,  0.675 ,  1.1469])
"""

from typing import TYPE_CHECKING

from . import _arguments, _catalog, _core, _foreign_traces, _pickling, _sampling, _scopes, quantile
from ._cholesky import cholesky
from ._default_rng import default_rng
from ._draw import Draw
from ._elementary import cos, exp, expm1, lgamma, log, log1p, sin
from ._elementary import pow as pow  # not in __all__, or `import *` would hide Python's own
from ._endless import Endless
from ._key import Key
from ._outputs import unchecked
from ._pcg32 import PCG32
from ._pickling import _from_parts, _from_text, _from_words  # noqa: F401 (pickles name them here)
from ._scopes import CURRENT as _CURRENT
from ._scopes import get_state, seeded, set_seed, set_state, using
from ._settings import get_default_dtype, get_isa, get_threads, set_default_dtype, set_threads
from ._states import State, States
from ._token_batches import sample_logits
from ._tokens import RowStatus

__version__ = _core.version

__all__ = [
    "PCG32", "BitGenerator", "Draw", "Endless", "Key", "RowStatus", "State", "States", "cholesky",
    "cos", "default_rng", "exp", "expm1", "get_default_dtype", "get_isa", "get_state",
    "get_threads", "lgamma", "log", "log1p", "quantile", "sample_logits", "seeded",
    "set_default_dtype", "set_seed", "set_state", "set_threads", "sin", "unchecked", "using",
]  # fmt: skip

_core.configure(
    {name: kind.number for name, kind in _catalog.KINDS.items()},
    _arguments.TYPE_NAMES,
    _sampling.sample,
    _scopes.innermost.get,
)
_foreign_traces.watch()
_pickling.allow_in_torch_load(State, States, Key, PCG32, Draw, Endless)

if TYPE_CHECKING:
    from ._bit_generator import BitGenerator
else:

    def __getattr__(name: str) -> type:
        """BitGenerator is imported when asked for, since numpy.random takes long to load."""
        if name != "BitGenerator":
            raise AttributeError(f"module 'samedraw' has no attribute {name!r}")
        from ._bit_generator import BitGenerator

        return BitGenerator


# The samplers of the global state, or of the innermost scope.
# Generated from src/samplers/rows.inc by `python -m tools.generate`. Do not edit.
bernoulli = _CURRENT.bernoulli
beta = _CURRENT.beta
binomial = _CURRENT.binomial
bits = _CURRENT.bits
bytes = _CURRENT.bytes
categorical = _CURRENT.categorical
cauchy = _CURRENT.cauchy
chisquare = _CURRENT.chisquare
choice = _CURRENT.choice
dirichlet = _CURRENT.dirichlet
endless = _CURRENT.endless
exponential = _CURRENT.exponential
f = _CURRENT.f
gamma = _CURRENT.gamma
geometric = _CURRENT.geometric
gumbel = _CURRENT.gumbel
hypergeometric = _CURRENT.hypergeometric
integers = _CURRENT.integers
laplace = _CURRENT.laplace
lazy = _CURRENT.lazy
loggamma = _CURRENT.loggamma
logistic = _CURRENT.logistic
lognormal = _CURRENT.lognormal
logseries = _CURRENT.logseries
multinomial = _CURRENT.multinomial
multivariate_hypergeometric = _CURRENT.multivariate_hypergeometric
multivariate_normal = _CURRENT.multivariate_normal
negative_binomial = _CURRENT.negative_binomial
noncentral_chisquare = _CURRENT.noncentral_chisquare
noncentral_f = _CURRENT.noncentral_f
normal = _CURRENT.normal
pareto = _CURRENT.pareto
permutation = _CURRENT.permutation
permuted = _CURRENT.permuted
permuted_index = _CURRENT.permuted_index
poisson = _CURRENT.poisson
power = _CURRENT.power
rademacher = _CURRENT.rademacher
random = _CURRENT.random
rayleigh = _CURRENT.rayleigh
shuffle = _CURRENT.shuffle
sphere = _CURRENT.sphere
standard_cauchy = _CURRENT.standard_cauchy
standard_exponential = _CURRENT.standard_exponential
standard_gamma = _CURRENT.standard_gamma
standard_normal = _CURRENT.standard_normal
standard_t = _CURRENT.standard_t
triangular = _CURRENT.triangular
truncated_normal = _CURRENT.truncated_normal
uniform = _CURRENT.uniform
vonmises = _CURRENT.vonmises
wald = _CURRENT.wald
weibull = _CURRENT.weibull
zipf = _CURRENT.zipf

__all__ += [
    "bernoulli",
    "beta",
    "binomial",
    "bits",
    "bytes",
    "categorical",
    "cauchy",
    "chisquare",
    "choice",
    "dirichlet",
    "endless",
    "exponential",
    "f",
    "gamma",
    "geometric",
    "gumbel",
    "hypergeometric",
    "integers",
    "laplace",
    "lazy",
    "loggamma",
    "logistic",
    "lognormal",
    "logseries",
    "multinomial",
    "multivariate_hypergeometric",
    "multivariate_normal",
    "negative_binomial",
    "noncentral_chisquare",
    "noncentral_f",
    "normal",
    "pareto",
    "permutation",
    "permuted",
    "permuted_index",
    "poisson",
    "power",
    "rademacher",
    "random",
    "rayleigh",
    "shuffle",
    "sphere",
    "standard_cauchy",
    "standard_exponential",
    "standard_gamma",
    "standard_normal",
    "standard_t",
    "triangular",
    "truncated_normal",
    "uniform",
    "vonmises",
    "wald",
    "weibull",
    "zipf",
]
