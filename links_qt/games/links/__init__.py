"""Links: its rules, count, solver, odds, coach and course."""
