"""The progress window and its three pages."""
