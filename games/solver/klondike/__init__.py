"""The search for Klondike, turning one card or three."""
