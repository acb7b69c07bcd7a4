"""Records save, load, replay and can be taken over, from Python and from `ruina play`."""

import pytest
from ruina_command import ruina

import ruina_sim as rs
from ruina_sim.content import records


@pytest.fixture(scope="module")
def played():
    battle = rs.start(rs.load("duel"), 4, battle=2, planner="health", log=True, record=True)
    battle.play()
    return battle


@pytest.fixture
def file(played, tmp_path):
    rs.Record.of(played).save(tmp_path / "fight.toml")
    return tmp_path / "fight.toml"


def edited(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(new.join(text.rsplit(old, 1)), "utf-8")
    return file


def test_a_saved_record_equals_its_original_and_tells_the_same_battle(played, file):
    record = rs.Record.load(file)
    assert (record, len(record.checksums)) == (rs.Record.of(played), played.scene)
    assert record.replay(log=True).events == played.events


def test_a_battle_is_taken_over_at_a_choice_and_its_record_goes_on(file):
    record = rs.Record.load(file)
    stop = record.choices.index(rs.Done()) + 1
    battle = record.replay(stop)
    assert (battle.scene, battle.pending()) == (1, rs.Decision("librarians", "plan"))
    while battle.pending():
        battle.choose(rs.Done())
    again = rs.Record.of(battle)
    assert (again.choices[:stop], again.replay().outcome) == (record.choices[:stop], "loss")


def test_a_battle_that_keeps_no_choices_or_was_rigged_has_no_record():
    with pytest.raises(rs.BattleError, match="record=True"):
        rs.Record.of(rs.start(rs.load("duel"), 1))
    battle = rs.start(rs.load("duel"), 1, planner="auto", record=True)
    battle.unit("Maren").hp -= 5
    battle.play_scene()
    with pytest.raises(rs.BattleError, match="something other than choices"):
        rs.Record.of(battle)


def test_a_record_that_parts_from_the_rules_says_where(played, file):
    edited(file, played.history.checksums[1], "00000000")
    edited(file, f'version = "{rs.VERSION}"', 'version = "0.9"')
    with pytest.raises(rs.InputError, match=r"scene 2 ends otherwise.* version 0\.9"):
        rs.Record.load(file).replay()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "reads records of format 1"),
        ("seed = 4\n", "", 'the key "seed" is missing'),
        ('kind = "done"', 'kind = "dome"', 'did you mean "done"'),
        ('{ kind = "done" }', "7", 'a table with a "kind"'),
        ('{ kind = "done" }', "{}", 'the key "kind" is missing'),
        ('page = "', 'page = "Not ', r"choice \d+, in scene \d+, is refused"),
        ('    { kind = "done" },\n]', "]", "the choices run out"),
        ("[record]", "[other]", "is no record"),
    ],
)
def test_a_damaged_record_is_refused_with_its_file_and_the_cause(file, old, new, message):
    with pytest.raises(rs.InputError, match=rf"fight\.toml.*{message}"):
        rs.Record.load(edited(file, old, new)).replay()


def test_a_record_with_too_many_choices_is_refused(file, monkeypatch):
    monkeypatch.setattr(records, "MAX_CHOICES", 3)
    with pytest.raises(rs.InputError, match="more than the limit of 3"):
        rs.Record.load(file)


def test_the_command_saves_a_battle_and_tells_it_again(tmp_path):
    file = tmp_path / "fight.toml"
    first = ruina("play", "duel", "--seed", 3, "--scenes", 2, "--record", file, "--json")
    assert ruina("play", file, "--json").json == first.json
    other = ruina("play", file, "--take-over", 0, "--planner", "idle", "--json")
    assert "then idle plays on" in other.err
    assert other.json["units"] != first.json["units"]
    assert ruina("play", file, "--seed", 9, "--scenes", 1, "--json").json["seed"] == 9


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--rules", "paper"), "cannot be told with --rules"),
        (("--take-over", 9999), "cannot be taken over after 9999"),
        (("--take-over", 1, "--seed", 1), "--take-over needs a record"),
        (("--take-over", 1, "--planner", "manual"), "cannot play by itself"),
    ],
)
def test_the_command_refuses_what_a_record_cannot_do(file, flags, message):
    run = ruina("play", file, *flags)
    assert run.status == 2
    assert message in run.err
