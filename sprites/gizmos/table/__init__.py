"""What the cards and spheres lie on and in."""
