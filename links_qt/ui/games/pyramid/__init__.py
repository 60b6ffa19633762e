"""The layout, widgets and words of Pyramid and King Tut."""
