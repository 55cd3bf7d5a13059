"""A room's pages, and the rooms that other pages offer to deal into."""
