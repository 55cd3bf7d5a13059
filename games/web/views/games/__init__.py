"""The pages and pictures of saved games."""
