"""What the table knows, as plain data."""
