"""Saving what the solver has found, and that it has helped a host."""
