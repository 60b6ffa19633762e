"""The objects that run a game and signal what happened. QtCore only."""
