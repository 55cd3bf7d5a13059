"""The solver at work for the server: its processes, their queues, and what they have found."""
