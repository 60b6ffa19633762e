"""The coach of Links: its hints, its reasons and its review."""
