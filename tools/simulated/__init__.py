"""The simulated players, which define the levels and measure the lessons."""
