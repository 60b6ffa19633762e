"""Lessons and puzzles in the window. They are for Links alone."""
