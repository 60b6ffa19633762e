"""The layout and words of Thirteens."""
