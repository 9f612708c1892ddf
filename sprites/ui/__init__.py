"""The theme, text, panels and signs."""
