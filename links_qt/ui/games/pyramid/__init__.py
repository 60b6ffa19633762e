"""Pyramid and King Tut at the table."""
