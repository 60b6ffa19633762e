"""What every game shares: cards, the shuffle, moves, undo and the fields of a file. No Qt."""
