"""Measures the coach: its strength, the truth of its odds, and its locks."""
