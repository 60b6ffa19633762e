"""Chooses the stops of the Journey. docs/contributors/journey.md gives the method."""
