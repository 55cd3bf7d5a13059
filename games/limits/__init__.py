"""What the server refuses as too large or too frequent."""
