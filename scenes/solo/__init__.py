"""What Learn holds besides the course: the day's games, rated puzzles, challenges, and a player's page."""
