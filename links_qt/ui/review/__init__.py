"""The review beside the table. It is imported when the first one opens."""
