import random

import pytest

from tests.shell.rig import Rig


@pytest.fixture
def rig(tmp_path):
    random.seed(1)  # the console draws its games' seeds from here
    with Rig(tmp_path) as rig:
        yield rig
