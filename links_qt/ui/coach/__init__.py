"""The coach's words and marks in any game: reasons, hints and Show Me."""
