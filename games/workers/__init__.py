"""Running long computations in child processes."""
