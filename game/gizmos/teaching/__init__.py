"""What the coach says about this game, and what a lesson can point at."""
