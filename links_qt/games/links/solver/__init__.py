"""Decides exactly whether a position of Links can be won.

docs/contributors/solver.md explains how.
"""
