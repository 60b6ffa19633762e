"""Lessons and puzzles, which are for Links alone. They record no game."""
