"""Becoming a player, using several devices, and being erased."""
