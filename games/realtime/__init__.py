"""Sockets and live rooms. This is the only code in `games` that imports Channels.

Everything here runs on the server's one event loop, so none of it takes a lock.
"""
