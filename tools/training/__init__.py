"""Trains the network that estimates the odds. It needs the `training` dependency group."""
