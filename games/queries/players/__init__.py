"""Who a token belongs to, and a player's devices, games and statistics."""
