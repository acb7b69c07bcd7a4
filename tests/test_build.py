"""The compiled engine and its source are one engine."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import ruina_sim as rs

CHECKOUT = Path(__file__).parent.parent
TELL = """
import json, ruina_sim as rs
logs = []
for name, planner in [("bellfounder", "win-rate"), ("night-shift", "tactical"), ("paper", "auto")]:
    battle = rs.start(rs.load(name), seed=7, planner=planner, log=True)
    battle.play()
    logs.append([event.to_dict() for event in battle.events])
print(json.dumps([rs.COMPILED, logs]))
"""


def tell(**environment):
    done = subprocess.run(
        [sys.executable, "-P", "-c", TELL],
        env=os.environ | environment,
        capture_output=True,
        check=True,
    )
    return json.loads(done.stdout)


@pytest.mark.skipif("EXPECT_ENGINE" not in os.environ, reason="only .ci/run knows what to expect")
def test_the_engine_under_test_is_the_one_that_was_meant():
    assert os.environ["EXPECT_ENGINE"] == ("compiled" if rs.COMPILED else "interpreted")


def test_the_source_tells_the_same_battles_as_the_installed_engine_whatever_the_hash_seed():
    was_compiled, installed = tell(PYTHONHASHSEED="1")
    is_compiled, from_source = tell(PYTHONHASHSEED="2", PYTHONPATH=str(CHECKOUT))
    assert (was_compiled, is_compiled) == (rs.COMPILED, False)
    assert from_source == installed
