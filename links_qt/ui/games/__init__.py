"""How each game looks and what is said of it, a folder for each."""
