"""What things look like. Nothing here knows about input or whose turn it is."""
