"""What every game is made from: the base classes, chance, errors and words."""
