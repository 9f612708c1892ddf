"""What Megawatt keeps in the user's home folder: games, settings, components and crash logs."""
