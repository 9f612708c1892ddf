"""Reading the files that people edit, with errors that point at the line."""
