"""The deals that the server chooses: the daily deal, and spares for playing offline."""
