"""A use before any roll: whether it is allowed, its strikes and their odds. A preview stops here."""
