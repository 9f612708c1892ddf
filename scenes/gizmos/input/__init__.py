"""From the mouse and the keys to intents."""
