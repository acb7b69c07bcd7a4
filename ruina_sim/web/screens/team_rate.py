"""The win rate of the team that is being edited, beside its difference from the saved one."""

from typing import Final

from ruina_sim.model import OwnedFloor
from ruina_sim.studies.comparison import BETTER, WORSE
from ruina_sim.views.numbers import percent, points_within, rate_within
from ruina_sim.web.following import Follower
from ruina_sim.web.jobs import Job
from ruina_sim.web.session import Floors, Session
from ruina_sim.web.sheets import caveat_menu, chance_bar
from ruina_sim.web.widgets import box, button, text, waiting
from ruina_sim.web.wording import plainly
from ruina_sim.web.work import estimating

_VERDICTS: Final = {BETTER: ("good", "▲ Better"), WORSE: ("bad", "▼ Worse")}


class Rate:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.body = box("line wraps grow estimate")
        self.body.props["role"] = "status"
        # Apart from the figures, so that it stays open as they change.
        self.caveats = box()
        self.told: object = None
        self.follower = Follower(session, self.subject, self.start, self.show)
        self.follow = self.follower.follow

    def sent(self, floors: Floors) -> tuple[OwnedFloor, ...]:
        return tuple(floors[name] for name in self.session.sent)

    def subject(self) -> tuple[object, ...]:
        session = self.session
        return "team", session.fight, self.sent(session.floors), self.sent(session.saved)

    def start(self) -> Job[estimating.Estimate]:
        session = self.session
        is_saved = self.sent(session.floors) == self.sent(session.saved)
        saved = [] if is_saved else [session.scenario(saved=True)]
        return session.jobs.start(estimating.estimate, [*saved, session.scenario()])

    def show(self) -> None:
        follower, latest = self.follower, self.follower.latest
        with self.body.clear():
            if follower.error:
                with box("grow"):
                    text("This team could not be played.", "bad")
                    text(plainly(follower.error), "cause fine")
                button("Try again", follower.retry)
            elif latest is None:
                text("–", "figure faint")
                waiting("Playing the first battles")
            else:
                self.figures(latest)
        if latest and latest.caveats != self.told:
            self.told = latest.caveats
            with self.caveats.clear():
                caveat_menu(latest.caveats)

    def figures(self, latest: estimating.Estimate) -> None:
        *saved, now = latest.chances
        rate, interval = rate_within(now.win_rate, now.interval)
        text(rate, "figure")
        with box("stack tight spread"):
            more = " so far" if self.follower.is_running else ""
            text(f"wins, in {latest.battles:,} battles{more}", "battles")
            chance_bar(now.win_rate, now.interval)
            text(f"95% interval: {interval}", "faint fine")
        with box("difference"):
            if saved:
                points, span = points_within(now.difference, now.difference_interval)
                tone, words = _VERDICTS.get(now.verdict, ("", "≈ Too close to call"))
                text(f"{words}: {points} points", tone, "b")
                text(f"{span}, from the saved team's {percent(saved[0].win_rate)}", "faint fine")
            else:
                text("This is your saved team", "muted")
                text(
                    "Click a page in the deck to take it out, and a card to put it in.",
                    "faint fine",
                )
