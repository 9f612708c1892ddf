import pytest

from tests.scenes.driver import Driver


@pytest.fixture(scope="session")
def pictures(tmp_path_factory):
    return tmp_path_factory.mktemp("pictures") / "edition"


@pytest.fixture
def start(pictures):
    """Starts the application, and stops its workers afterwards."""
    drivers = []

    def start(**options):
        drivers.append(Driver(pictures, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.app.quit()
