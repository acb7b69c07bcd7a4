"""Tables as a terminal or a file gets them."""

from ruina_sim.views.tables import Table
from ruina_sim.views.terminal import plain_text


def test_a_heading_is_stacked_at_its_colon_or_else_its_first_space():
    table = Table("", ("Team", "Win rate", "Act 2: Cracked bell"), [("Ada", "1", "2")])
    top, bottom, *_ = plain_text(table).splitlines()
    assert (" ".join(top.split()), " ".join(bottom.split())) == (
        "Win Act 2:",
        "Team rate Cracked bell",
    )
