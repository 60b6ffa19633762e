"""The games, each in a package with its rules, solver and coach, and their registry. No Qt."""
