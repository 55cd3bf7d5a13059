"""The server's use of the solver: its queues, live verdicts, hints and reviews."""
