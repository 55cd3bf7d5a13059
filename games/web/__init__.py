"""Pages, the JSON API and pictures. Views check the request, then call an action or a query."""
