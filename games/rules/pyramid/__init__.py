"""The rules of Pyramid."""
