"""Getting bytes to one socket or many, and bounding what waits for a slow one."""
