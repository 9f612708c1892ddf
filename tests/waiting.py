"""Waiting for another process or thread, however busy the machine is."""

import time

PATIENCE = 200  # seconds; within the limit for one test, so that the failure says what was awaited


def wait_for(condition, meanwhile=lambda: None):
    """The condition's value, once it is neither None nor False."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        meanwhile()
        if (value := condition()) is not None and value is not False:
            return value
        time.sleep(0.003)
    raise AssertionError("it never happened")
