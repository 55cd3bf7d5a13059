"""Challenges. A round is a race, so its tables, results and placing are those of `races`."""
