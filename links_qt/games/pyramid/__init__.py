"""Pyramid and King Tut, which differ only in their stock."""
