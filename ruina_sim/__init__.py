"""A combat simulator for Library of Ruina.

>>> import ruina_sim as rs
>>> rs.simulate(rs.load("paper"), battles=10_000, seed=1).win_rate

Each name is imported when it is first used, so that importing the package stays light.
"""

import lazy_loader

from ruina_sim.version import VERSION

__version__ = VERSION

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
