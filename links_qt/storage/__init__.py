"""Games on disk: the library of attempts, its statistics and `.links` files. No Qt."""
