"""The scene stack and every screen: input, layout and animation."""
