"""The scene stack, the window, and the ways to start them."""
