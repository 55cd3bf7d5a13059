"""What people say and suggest in a room, and how its host keeps order."""
