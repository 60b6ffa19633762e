"""Decides exactly whether a position of Links can be won. docs/solver.md explains how."""
