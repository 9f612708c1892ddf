"""The table's words: the prompt and the log."""
