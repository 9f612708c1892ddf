"""Playing across computers: joining, hosting, the waiting room, and the table with its company."""
