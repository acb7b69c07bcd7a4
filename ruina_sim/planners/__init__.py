"""Strategies for assigning pages, behind the one small interface of `Planner`."""
