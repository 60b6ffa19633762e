"""Mines the puzzles that Train serves, and verifies them. docs/training.md says how."""
