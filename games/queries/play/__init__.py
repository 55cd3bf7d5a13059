"""A game's log, tree and clock."""
