"""Mines the puzzles that Train serves, and verifies them.

docs/contributors/training.md says how.
"""
