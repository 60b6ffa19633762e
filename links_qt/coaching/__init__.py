"""What coaching means in any game: reasons, grades, reports and courses. No Qt, and no game."""
