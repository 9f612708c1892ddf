"""Frozen opponents to measure our bots against."""
