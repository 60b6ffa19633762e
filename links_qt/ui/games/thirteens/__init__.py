"""Thirteens at the table."""
