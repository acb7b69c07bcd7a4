"""Advice for the scene in front of a player: the odds of a clash, and what to play."""

from ruina_sim.advice.clashes import odds
from ruina_sim.advice.plans import plan
from ruina_sim.advice.results import (
    Forecast,
    Loss,
    Odds,
    Plan,
    PlannedPlay,
    RunnerUp,
    Unanswered,
    UnitForecast,
)

__all__ = [
    "Forecast",
    "Loss",
    "Odds",
    "Plan",
    "PlannedPlay",
    "RunnerUp",
    "Unanswered",
    "UnitForecast",
    "odds",
    "plan",
]
