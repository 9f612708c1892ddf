"""What brings a solo player back: profiles, ratings, the day's games, challenges, and codes to share."""
