"""Effects and ambience: the player, the recordings, and the script that synthesises them."""
