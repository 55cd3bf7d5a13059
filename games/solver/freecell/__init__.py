"""The search for FreeCell: its positions, moves and estimates."""
