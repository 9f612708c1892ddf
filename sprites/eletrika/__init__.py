"""What Eletrika looks like."""
