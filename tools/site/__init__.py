"""Builds the manual as a static site, in build/site: `python -m tools.site`."""
