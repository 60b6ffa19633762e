"""The lessons of Pyramid and King Tut, and the rules of thumb that they teach."""
