"""The statistics window and its three pages."""
