"""Who a token belongs to, and the devices and recovery key of a player."""
