"""Sphinx's settings."""

from pathlib import Path

import samedraw

project = "samedraw"
release = samedraw.__version__

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.autosummary",
    "sphinx_copybutton",
    "tools.site.reference",
]

# The guides read as they do in a repository viewer.
myst_heading_anchors = 6
myst_ref_domains = ["std"]
highlight_language = "text"
smartquotes_action = "D"  # only dashes, which Sphinx puts after the name of a parameter

# As in NumPy's reference, types are in the docstrings' words.
autodoc_typehints = "none"
autodoc_member_order = "groupwise"
autosummary_generate = False
default_role = "literal"
toc_object_entries_show_parents = "hide"
add_function_parentheses = False

copybutton_exclude = ".gp, .go"  # prompts and outputs

html_theme = "furo"
html_title = f"samedraw {release}"
html_static_path = ["static"]
html_css_files = ["site.css"]
html_favicon = "static/icon.svg"
html_search_scorer = str(Path(__file__).with_name("scorer.js"))
html_copy_source = False
html_show_copyright = False
html_domain_indices = False
html_theme_options = {
    "light_css_variables": {"sidebar-item-spacing-vertical": "0.3rem"},
    "top_of_page_buttons": [],
}
