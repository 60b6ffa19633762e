"""Our own art, drawn as paths so that it is sharp at any size and needs no font."""
