"""Describes the table to screen readers, and has them speak."""
