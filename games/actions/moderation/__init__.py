"""Keeping order: locks, mutes and removals, reports, and what the operator does."""
