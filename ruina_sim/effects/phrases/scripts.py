"""Wording that belongs to a single page or passive, built from the general terms."""

from ruina_sim.effects.phrase import Phrasebook

book = Phrasebook()
action = book.category("action")
aside = book.category("aside")
