"""Waiting for another process or thread, however busy the machine is."""

import time

PATIENCE = 200  # seconds; within the limit for one test, so that the failure says what was awaited


def wait_for(condition, meanwhile=lambda: None):
    """The condition's value, once it is neither None nor False."""
    deadline = time.monotonic() + PATIENCE
    while (value := condition()) is None or value is False:
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.003)
        meanwhile()
    return value
