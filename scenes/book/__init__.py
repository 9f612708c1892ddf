"""The illustrated rule book. Each game supplies its chapters."""
