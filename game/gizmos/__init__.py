"""Gizmos: collect energy spheres and build machines that set each other off."""
