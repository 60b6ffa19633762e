"""The lessons and puzzles of Links, and the themes that group them."""
