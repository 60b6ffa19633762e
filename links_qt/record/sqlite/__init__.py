"""Keeps the library's SQLite file usable, whatever happens to it or to its disk."""
