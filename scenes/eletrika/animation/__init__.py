"""Events as movement and sound."""
