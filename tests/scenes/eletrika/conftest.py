import pytest

from tests.scenes.eletrika.hands import ALMOST_A_LINE


@pytest.fixture
def ana(start):
    return start(auto_end=False).sit("eletrika", position=ALMOST_A_LINE)
