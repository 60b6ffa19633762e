"""Turns the reasons that the lower layers give as data into translated sentences."""
