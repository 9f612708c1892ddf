"""The title, set-up and settings."""
