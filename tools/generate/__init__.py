"""Writes each language's signatures from the samplers' rows."""
