"""Whether the engine was compiled when it was installed."""

from ruina_sim.engine import streams

COMPILED = not streams.__file__.endswith(".py")
