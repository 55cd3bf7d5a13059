"""How a room gets another host."""
