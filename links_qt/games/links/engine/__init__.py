"""What works out the odds: an exact search near the end, and a small network before it."""
