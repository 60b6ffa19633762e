"""Decides exactly whether a pyramid can be cleared. docs/contributors/solver.md explains how."""
