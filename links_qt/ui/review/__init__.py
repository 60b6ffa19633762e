"""The review beside the table. It is imported after the launch."""
