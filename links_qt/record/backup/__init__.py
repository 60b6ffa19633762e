"""Backs the player's data up to one file, and merges such a file in.

See docs/contributors/storage.md.
"""
