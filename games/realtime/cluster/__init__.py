"""Keeping the server's processes in step, through the channel layer and the database."""
