"""What the player has played: the rule book, the library, statistics and files. No Qt."""
