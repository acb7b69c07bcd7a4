"""The `ruina` command: thin functions over the library."""

from ruina_sim.cli.app import main

__all__ = ["main"]
