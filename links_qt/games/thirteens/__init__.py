"""Thirteens, in which no choice changes the result."""
