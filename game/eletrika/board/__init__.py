"""The pieces and where they lie. Nothing here decides whether they may move."""
