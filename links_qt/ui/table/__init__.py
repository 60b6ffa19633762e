"""The Graphics View table: where cards go, how they get there, and how they are played."""
