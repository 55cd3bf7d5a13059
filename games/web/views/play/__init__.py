"""A game's replay, and the page for playing offline."""
