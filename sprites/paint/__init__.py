"""The painting kit that both games draw with."""
