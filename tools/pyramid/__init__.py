"""Scripts for Pyramid and King Tut."""
