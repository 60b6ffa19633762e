"""The rules of the game and its notation. No Qt."""
