"""Opening and setting up a room, and giving it another host."""
