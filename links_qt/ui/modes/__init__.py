"""A presenter for each mode: all that the window shows and allows while the table is in it."""
