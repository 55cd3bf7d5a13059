"""Keeping a public site in order: locks, slow chat, reports, and what the operator does."""
