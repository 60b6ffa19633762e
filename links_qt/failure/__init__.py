"""Tells the player why the game did not start. It needs no Qt, and loads only on a failure."""
