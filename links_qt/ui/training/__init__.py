"""What is said in lessons and puzzles."""
