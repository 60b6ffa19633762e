"""Maintainers' scripts, which are not shipped. Run them as `python -m tools.NAME`."""
