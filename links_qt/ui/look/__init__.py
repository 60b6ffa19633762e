"""The look and the text size of every window, by the settings and by the system."""
