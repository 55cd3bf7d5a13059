"""A long run of moves through crashes and outages. docs/performance.md has the method."""
