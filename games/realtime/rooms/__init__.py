"""The rooms that are open in this process, and who is in them."""
