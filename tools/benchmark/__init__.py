"""Measures the game against its targets; docs/contributors/performance.md has the method."""
