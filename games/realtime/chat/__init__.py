"""Sending chat and offers to a room, and counting its votes."""
