"""What can be known about a position: the count, the solver, hints and reviews. No Qt."""
