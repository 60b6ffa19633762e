"""What floats over the table: notices, the banner, and the base of each game's own widgets."""
