"""The caller's name, devices and games."""
