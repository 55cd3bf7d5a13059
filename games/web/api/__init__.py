"""The JSON API. It describes itself at /api/openapi.json."""
