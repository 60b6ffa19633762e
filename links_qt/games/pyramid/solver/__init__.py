"""Decides exactly whether a pyramid can be cleared. docs/solver.md explains how."""
