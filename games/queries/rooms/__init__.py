"""A room as it stands, what it is doing, and what it has played."""
