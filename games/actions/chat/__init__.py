"""What people say and suggest in a room."""
