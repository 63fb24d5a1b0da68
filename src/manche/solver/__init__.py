"""The compiled search, and the plain Python that budgets it and checks its answers."""
