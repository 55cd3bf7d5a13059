"""Reads. Nothing here writes, or takes a lock."""
