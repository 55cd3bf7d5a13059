"""Hosts, watchers and visitors: the clients that load a server and time it."""
