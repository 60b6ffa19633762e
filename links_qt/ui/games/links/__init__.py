"""The layout, widgets and words of Links, with its count, its odds and its grades."""
