"""From a set-up, a deal or a position to the state before the first action."""
