"""What only its owner may read: their games, recovery key and devices."""
