"""Spheres, tokens and portraits."""
