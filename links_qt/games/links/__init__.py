"""Links: its rules, count, solver, simulated players, coaching and lesson."""
