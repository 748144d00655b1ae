"""Writes known_answers.tsv, known_roundings.tsv and known_functions.tsv, in tests/."""

import argparse

from . import functions, rounding
from .known_answers import PATH, committed_sections, families, section, text_of

parser = argparse.ArgumentParser("python -m tests.reference", description=__doc__)
parser.add_argument("family", nargs="*", help=f"rewrite only these of {', '.join(families())}")
chosen = parser.parse_args().family

sections = committed_sections() if chosen else {}
sections.update({family: section(family) for family in chosen or families()})
PATH.write_text(text_of(sections), newline="\n")
rounding.PATH.write_text(rounding.text(), newline="\n")
functions.PATH.write_text(functions.text(), newline="\n")
