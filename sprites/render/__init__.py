"""From pictures to pixels: the canvas, its display list, and the caches behind it."""
