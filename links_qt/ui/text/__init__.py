"""Turns what the lower layers give as data into translated sentences."""
