"""The coach of Pyramid and King Tut: its hints, its reasons and its review."""
