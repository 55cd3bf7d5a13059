"""What the search likes and dislikes. These decide its speed, and never its verdict.

They were fitted by an evolution strategy to randomly shuffled decks.
"""

# A card that lies on the next card of its suit costs nothing.
OTHER_SUIT = 12.9
"""The cost of lying on a card that is one rank higher, but of another suit."""
OUT_OF_SEQUENCE = 8.2
"""The cost of lying on a card that is face down, or not one rank higher."""
ON_FACE_DOWN = 5.1
"""Is added to `OUT_OF_SEQUENCE` for lying on a face-down card."""
DEEP_PILE = -0.8
"""Is added for each further face-down card, since a nearly empty column matters more."""
ON_SEQUENCE = -0.4
"""Is added for each card of an interrupted sequence, after the first."""
ON_EMPTY_COLUMN = 11.1
"""The cost of being a column's first card."""
KING = 3.0
"""Is added for a king, which only an empty column can take."""

MOVE = 0.3
"""The cost of each move that led to a position."""
NO_PROGRESS = 4.7
"""Multiplies the root of the number of positions tried with the same cards out of sequence."""
