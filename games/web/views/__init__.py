"""One module for each page. Their routes are in games/web/urls.py."""
