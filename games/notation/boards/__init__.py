"""Reading and writing a position."""
