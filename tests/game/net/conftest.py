from contextlib import closing

import pytest

from tests.game.net.friends import Friends


@pytest.fixture
def friends(tmp_path):
    with closing(Friends(tmp_path)) as friends:
        yield friends
