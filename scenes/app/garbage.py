"""When garbage is collected in a window: where nobody sees the pause, and not among what is here to stay."""

import gc

# Old garbage is collected after so many collections of the young: while dozing, or else in any frame.
FULL_COLLECTION_AFTER, FULL_COLLECTION_AT_LAST = 10, 300


def begin() -> None:
    """Start the collector, which `main` holds back until the window is open."""
    keep_all()
    gc.set_threshold(*gc.get_threshold()[:2], FULL_COLLECTION_AT_LAST)
    gc.enable()


def keep_all() -> None:
    """Leave all that now exists out of later collections, which would walk it within a frame."""
    gc.freeze()


def collect_closed_scenes(*, is_at_title: bool) -> None:
    """A closed scene is a cycle, which would hold its pictures for several games."""
    gc.collect()
    if is_at_title:
        keep_all()  # what lives on there is modules and caches


def collect_if_due() -> None:
    if gc.get_count()[2] > FULL_COLLECTION_AFTER:
        gc.collect()
