"""A game in progress, its store, its statistics and its adviser: what every table drives."""
