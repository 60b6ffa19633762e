"""Practice: the lessons, the puzzles, and the themes that group them."""
