"""One kind of thing for statuses, lasting moves, abilities, items and the weather: what it is, and what it does."""
