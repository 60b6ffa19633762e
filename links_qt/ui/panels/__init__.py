"""What floats over the table: the count, notices, the banner and the review."""
