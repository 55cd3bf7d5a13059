"""What the solver has found, and the reviews that are put together from it."""
