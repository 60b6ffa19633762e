"""The games, each with all that it alone needs. No Qt."""
