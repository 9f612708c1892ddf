"""Drawing the model. Nothing here changes it."""
