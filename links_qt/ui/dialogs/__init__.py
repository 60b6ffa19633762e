"""The secondary windows, each imported when it is first opened."""
