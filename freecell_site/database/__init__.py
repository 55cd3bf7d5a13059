"""Migrating, backing up and restoring the database, and the PostgreSQL backend."""
