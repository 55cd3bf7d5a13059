"""What the server's processes tell one another, and the relay that carries it."""
