"""What Gizmos looks like. Lengths are design units, and every picture's origin is its centre."""
