"""Links at the table, with its count, its odds and its grades."""
