"""The cards, and all that is printed on them."""
