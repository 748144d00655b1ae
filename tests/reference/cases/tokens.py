import math

from ..floats import LARGEST
from ..known_answers import Case
from ..pcg32 import Pcg32
from ..sources import KEY, PCG, STATE
from ..tokens import logprob, sample_logits
from . import ars
from .choosing import PCG_OF_ONES

MASKED = -math.inf
PUBLISHED = {"logits": [1, 3, 2, 3, -1], "top_k": 3, "top_p": 0.8}
SHORT = [0.5, MASKED, -1.25, 3.0, -0.0, 0.0, 2.75]
LONG = [(i * i * 7 + i) % 23 - 11 for i in range(531)]  # over two spans, with many ties


def cases_on(source):
    return [
        Case(sample_logits, source, "i64", 8, logits=SHORT),
        Case(sample_logits, source, "i64", 2, logits=[1, 3, 2, 3], temperature=0),
        Case(sample_logits, source, "i64", 40, logits=SHORT, temperature=4.5, top_k=4),
        Case(sample_logits, source, "i64", 40, logits=SHORT, temperature=2.0, min_p=0.25),
        Case(sample_logits, source, "i64", 40, logits=[0] * 10, top_p=0.8),
        Case(sample_logits, source, "i64", 8, logits=[-LARGEST, LARGEST, LARGEST, 0.0]),
        Case(sample_logits, source, "i64", 8, logits=[1, 2, 2, 0], temperature=5e-324),
        Case(sample_logits, source, "i64", 8, logits=LONG, temperature=7.5),
        Case(sample_logits, source, "i64", 20, logits=LONG, temperature=3, top_k=100, top_p=0.7),
        Case(logprob, source, "f64", 4, logits=SHORT, temperature=3.0),
        Case(logprob, source, "f64", 4, logits=LONG, temperature=5.0, top_p=0.9, min_p=0.2),
    ]


CASES = [
    Case(sample_logits, Pcg32.stream(0, 4), "i64", 1, **PUBLISHED),
    Case(logprob, Pcg32.stream(0, 4), "f64", 1, **PUBLISHED),
    Case(sample_logits, PCG_OF_ONES, "i64", 1, logits=[0.0] * 10 + [MASKED]),
    Case(sample_logits, KEY, "i64", 2, logits=SHORT, temperature=2.0),
    *(case for source in (ars.STATE, STATE, PCG) for case in cases_on(source)),
]
