"""The rules of Klondike."""
