"""Bayesian linear regression, from which plausible weights can be drawn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from ruina_sim.studies.teams.appraisal import Floats

# What is left of old evidence when a batch comes. It is of worse kits, and ever less to the point.
_MEMORY: Final = 0.93
# The first guesses at the noise, and at each group's spread, count as so many observations.
_NOISE: Final = 4.0
_STUBBORNNESS: Final = 8.0


class Prior(NamedTuple):
    """A group of weights before any evidence: their mean, and each one's standard deviation."""

    mean: float
    doubts: Sequence[float]


class Beliefs:
    """The noise, and how far each group of weights strays from its mean, are learnt as well."""

    def __init__(self, priors: Sequence[Prior], seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._groups = np.repeat(np.arange(len(priors)), [len(each.doubts) for each in priors])
        self._prior = np.array([each.mean for each in priors])[self._groups]
        self._doubts = np.concatenate([each.doubts for each in priors])
        self._spreads = np.ones(len(priors))
        self._noise = _NOISE**2
        size = len(self._doubts)
        # The products of the columns with each other. The last is what the prior fails to explain.
        self._products = np.zeros((size + 1, size + 1))
        self._count = 0.0
        self.mean: Floats = self._prior
        self._root = np.diag(self._doubts)

    def draw(self, whim: float) -> Floats:
        """The likeliest weights at 0, and at 1 any, as often as they are likely."""
        if not whim:
            return self.mean
        strays: Floats = self._root @ self._random.standard_normal(len(self.mean))
        return self.mean + whim * strays

    def learn(self, rows: Floats, scores: Floats) -> None:
        """Add a batch. Only differences within it count, since it shares its luck."""
        table = np.column_stack([rows, scores - rows @ self._prior])
        table -= table.mean(axis=0)
        self._products = _MEMORY * self._products + table.T @ table
        self._count = _MEMORY * self._count + len(rows) - 1
        variances = self._doubts**2 * self._spreads[self._groups]
        covariance = np.linalg.inv(self._products[:-1, :-1] / self._noise + np.diag(1 / variances))
        shifts = covariance @ self._products[:-1, -1] / self._noise
        self.mean, self._root = self._prior + shifts, np.linalg.cholesky(covariance)
        self._rescale(shifts, 1 - np.diag(covariance) / variances)

    def _rescale(self, shifts: Floats, settled: Floats) -> None:
        """A step of MacKay's evidence approximation. `settled` is how far the data fix a weight."""
        strayed, known = (
            np.bincount(self._groups, each, len(self._spreads))
            for each in ((shifts / self._doubts) ** 2, settled)
        )
        self._spreads = (strayed + _STUBBORNNESS) / (known + _STUBBORNNESS)
        misses = np.append(-shifts, 1)
        missed = misses @ self._products @ misses + _STUBBORNNESS * _NOISE**2
        self._noise = missed / (max(self._count - settled.sum(), 0) + _STUBBORNNESS)
