"""Functions that draw the model, and never change it."""
