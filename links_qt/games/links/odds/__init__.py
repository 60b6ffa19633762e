"""Works out the chance of winning: by exact search near the end, by a small network before it."""
