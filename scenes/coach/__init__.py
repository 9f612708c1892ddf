"""The coach on screen: hints, tips and the review."""
