"""The animals of the river valley that the bots' levels appear as."""
