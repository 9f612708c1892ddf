"""Widgets, and the small parts that every screen is laid out with."""
