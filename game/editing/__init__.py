"""What the editors do to plain data, with no window: drafts, their problems, and their files."""
