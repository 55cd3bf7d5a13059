"""The pages. Their routes are in games/web/urls.py."""
