"""What the search likes and dislikes. These decide its speed, and never its verdict.

They were fitted by an evolution strategy to deals above 2,000,000. Ranks count from 0.
"""

# What a position costs.
CARD_OUT = 6.3
"""Each card that is not home."""
OUT_OF_SEQUENCE = 9.5
"""Each card that does not build on the one beneath."""
BURIED_RANK = 0.5
"""For such a card, each rank by which it exceeds the lowest card beneath."""
BURYING_RUN = 2.2
"""Each card that builds on the one beneath, but buries a lower card."""
ON_FLOOR = [0.65 * (12 - (card >> 2)) for card in range(52)]
"""The first card of a column: the lower it is, the less can be built on it."""
IN_CELL = [11 + 0.75 * (card >> 2) for card in range(52)]
"""A card in a cell: the higher it is, the longer it stays."""
COVERING = 3.4
"""Each card that lies above one that a foundation wants."""
BY_FREE_CELLS = (36, 19, 9, 7.5, 0)
BY_EMPTY_COLUMNS = (0, -18, -24, -30, -36, -42, -48, -54, -60)

# What a move promises, beyond the change in those.
DIGGING = 6.7
"""Each card taken off a column that holds a wanted card, or put on one."""
UNCOVERS_WANTED = 9.2
UNCOVERS_MOVABLE = 18
"""The uncovered card has a column to go to."""
EARLY_HOME = 7.3
"""Against sending home a card that may still be of use."""
RETURN = 40
"""Against taking a card back, which few positions need."""

# What keeps the search from wandering.
MOVE = 3.2
"""Each move made so far."""
NO_PROGRESS = 10.8
"""Times the square root of the positions tried that have the same cards out of sequence."""
