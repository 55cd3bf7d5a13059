"""The rules of FreeCell."""
