"""What the search likes and dislikes. These decide its speed, and never its verdict.

They were fitted by an evolution strategy to randomly shuffled decks.
"""

# What a card costs, by what it lies on. On the next card of its suit it costs nothing.
OTHER_SUIT = 12.9
"""A card one rank higher, but of another suit."""
OUT_OF_SEQUENCE = 8.2
"""Any other card."""
ON_FACE_DOWN = 5.1
"""This much more if that card is face down."""
DEEP_PILE = -0.8
"""Then, each further face-down card beneath: a column that is nearly empty matters more."""
ON_SEQUENCE = -0.4
"""Each card of the sequence that it interrupts, after the first."""
FLOOR = 11.1
"""Nothing."""
KING = 3.0
"""This much more for a king, which only an empty column can take."""

MOVE = 0.3
"""Each move that led to a position."""
NO_PROGRESS = 4.7
"""Times the root of the number of positions tried that have the same cards out of sequence."""
