"""One module for each language, whose `files(samplers)` gives the text of each of its files."""
