"""How soon the last watcher sees a move. docs/performance.md has the figures and the method."""
