"""Challenges as they are saved, and as each person may see them."""
