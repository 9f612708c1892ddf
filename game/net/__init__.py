"""Play across computers. `network.py` is all that a window needs, and `docs/protocol.md` has the messages."""
