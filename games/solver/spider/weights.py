"""What the search likes and dislikes. These decide its speed, and never its verdict."""

OTHER_SUIT = 4.0
"""A card that lies on one a rank higher, but of another suit."""
OUT_OF_SEQUENCE = 8.0
"""A card that lies on any other."""
FEW_OUT_OF_SEQUENCE = 6.0
"""The first such card of a column costs this much more, the second half as much, and so on."""
ON_FACE_DOWN = 2.0
ON_LOWER = 2.0
ON_FLOOR = [4 - 0.2 * rank for rank in range(14)]
"""The first card of a column, by rank."""
MOVE = 0.2
NO_PROGRESS = 1.0


def out_of_sequence(breaks: int, rise: int, rank: int, on_face_down: bool) -> float:
    return (
        OUT_OF_SEQUENCE
        + FEW_OUT_OF_SEQUENCE / (breaks + 1)
        + ON_FACE_DOWN * on_face_down
        + ON_LOWER * (rise > 0)
    )
