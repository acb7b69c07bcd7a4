"""Reading the game's save."""

import contextlib
import gzip
import json
import random
import struct
from pathlib import Path

import pytest
from ruina_command import ruina
from save_bytes import HEADER, key_page, lor_id, save_tree, to_bytes
from steam_folder import usual_save

import ruina_sim as rs
from ruina_sim.content.player.container import MAX_SAVE_BYTES

CASE = Path(__file__).parents[2] / "cases" / "saves"


@pytest.fixture
def read(tmp_path, small_game):
    def read(save, game=small_game):
        path = tmp_path / "save_slot_1.dat"
        path.write_bytes(save if isinstance(save, bytes) else to_bytes(save))
        return rs.read_save(path, game)

    return read


def early_save():
    return gzip.decompress((CASE / "save_slot_1.dat.gz").read_bytes())


def test_the_early_save_gives_its_json_exactly_and_so_does_its_file(base_game, tmp_path):
    (tmp_path / "save").write_bytes(early_save())
    out, expected = tmp_path / "mine.toml", json.loads((CASE / "expected.json").read_text())
    run = ruina("collection", tmp_path / "save", "--from", base_game.out, "--out", out, "--json")
    assert json.dumps(run.json) == json.dumps(expected)
    assert "experimental" in run.err
    assert rs.load_collection(out).to_dict() == expected


def test_a_late_save_has_fixed_decks_stances_and_a_key_page_that_only_gives(
    read, base_game, tmp_path
):
    tree = save_tree(
        chapter=7,
        levels={"binah": 1, "kether": 2},
        key_pages=[
            key_page(250035, 1, [100001], [240010], deck2=[100002], deck4=[100001, 3]),
            key_page(240010, 2),
        ],
        worn={"kether": [-2, 1]},
    )
    tree["bookInventory"]["blackSilence"] = key_page(102, -2, [702001]) | {"id": 102}
    tree["floorList"]["binah"]["unitList"][0]["defaultBook"] = key_page(8, deck=[100001])
    collection = read(tree, base_game.out)
    found = collection.to_dict()
    assert found["pages"] == {"100001": 2, "100002": 1}
    assert found["key_pages"] == {"240010": 1, "250035": 1}
    binah, keter = (floor["librarians"] for floor in found["floors"])
    assert [each["key_page"] for each in binah + keter] == [8, 18, 18, 102, 250035]
    assert (keter[0]["deck"], keter[1]["attributed"]) == ([702001], [240010])
    assert [page.id for page in collection.floor("Keter").librarians[1].pierce_deck] == ["100002"]
    assert [p.cause for p in rs.collection_problems(collection)] == [
        "it has no blunt_deck, so that stance uses its deck"
    ]
    rs.save_collection(collection, tmp_path / "late.toml")
    assert rs.load_collection(tmp_path / "late.toml") == collection


def test_the_stock_counts_every_deck_worn_or_not_and_awake_or_not(read):
    tree = save_tree(
        loose={101: 2, 104: 0, 1: 9},
        key_pages=[key_page(200001, 1, [101, 2], deck3=[102]), key_page(200001, 2, [101])],
    )
    tree["floorList"]["hod"]["unitList"][4]["defaultBook"] = key_page(13, deck=[103, 101])
    found = read(tree).to_dict()
    assert found["pages"] == {"101": 5, "102": 1, "103": 1}
    assert found["key_pages"] == {"200001": 2}


def test_floors_come_in_the_saves_order_with_as_many_librarians_as_are_awake(read):
    floors = read(save_tree(levels={"kether": 4, "gebura": 2, "yesod": 1})).floors
    assert [(f.name, len(f.librarians)) for f in floors] == [
        ("Yesod", 1),
        ("Gebura", 3),
        ("Keter", 4),
    ]


def test_only_what_fills_an_empty_slot_is_attributed(read):
    tree = save_tree(key_pages=[key_page(200001, 7, [], [12], own=[11])], worn={"kether": [7]})
    assert read(tree).to_dict()["floors"][0]["librarians"][0]["attributed"] == [12]


def test_a_mods_ids_are_left_out_with_its_name_though_it_reuses_the_games_numbers(read):
    tree = save_tree(
        levels={"kether": 2},
        cleared=[1, (1, 2)],
        loose={(1, 101): 5, ("wasps", 102): 1, ("", 103): 1},
        key_pages=[
            key_page((1, 8), 1, [101, (1, 101)]),
            key_page(200001, 2, [(1, 102), 104], [(1, 11), 12]),
        ],
        worn={"kether": [1, 2]},
        mods=["moths"],
    )
    tree["inventory"]["cardList"].append({"id": {"_id": 105, "pid": "wasps"}, "num": 1})
    collection = read(tree)
    found = collection.to_dict()
    assert (found["cleared_stages"], found["key_pages"]) == ([1], {"200001": 1})
    assert found["pages"] == {"101": 1, "103": 1, "104": 1}
    assert found["floors"][0]["librarians"] == [
        {"name": "Kether 1", "key_page": 10, "deck": [], "attributed": []},
        {"name": "Kether 2", "key_page": 200001, "deck": [104], "attributed": [12]},
    ]
    assert collection.notes[1:] == (
        'left out: 5 ids of the mod "moths"',
        'left out: 2 ids of the mod "wasps"',
    )


def test_a_root_one_level_down_bare_ids_presets_and_a_missing_chapter_are_understood(read):
    tree = save_tree(cleared=[2])
    tree["clearInfo"]["stageInfoList"].append({"stageId": 4, "clearCount": 0})
    tree["inventory"]["cardList"] = [{"id": 101, "num": 1}, {"id": lor_id(999), "num": 1}]
    tree["floorList"]["kether"]["unitList"][0] |= {"name": "", "nameID": 1}
    del tree["playHistory"], tree["bookInventory"]
    collection = read({"version": 3, "library": tree})
    assert (collection.chapter, collection.cleared_stages) == (4, ("2",))
    assert collection.to_dict()["pages"] == {"101": 1}
    assert collection.floors[0].librarians[0].name == "Preset"
    assert "4 is a guess" in collection.notes[0]
    assert "import lacks them: page 999" in collection.notes[1]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("inventory.cardList[1].num", "many"),
        ("inventory.cardList[1].num", -1),
        ("inventory.cardList[0].id._pid", []),
        ("bookInventory.bookList[0].deck[2]._id", None),
        ("bookInventory.bookList", 3),
        ("floorList.kether.level", 7),
        ("floorList.kether.unitList", None),
        ("floorList.kether.unitList[1].name", 5),
        ("openedSephirah[0]", "attic"),
        ("openedSephirah", None),
        ("openedSephirah", ["none"]),
        ("playHistory.currentchapterLevel", 8),
    ],
)
def test_an_unexpected_value_is_refused_with_its_key_path(read, path, value):
    tree = node = usual_save()
    keys = path.replace("[", ".").replace("]", "").split(".")
    *parents, last = (int(key) if key.isdecimal() else key for key in keys)
    for key in parents:
        node = node[key]
    node[last] = value
    with pytest.raises(rs.InputError) as error:
        read(tree)
    assert error.value.problems[0].place == path


def holding_itself():
    tree = {"floorList": []}
    tree["floorList"].append(tree)
    return to_bytes(tree)


def doubling():
    tree = [0]
    for _ in range(30):
        tree = [tree, tree]
    return to_bytes({"floorList": tree})


BROKEN = {
    "is empty": b"",
    "does not start as one": b"[battle]\n" * 9,
    "floorList: is missing": to_bytes({"volume": 3}),
    r"inventory\.cardList: is cut short": early_save()[:3000],
    "is cut short": early_save()[:-1],
    "is damaged: it ends at": early_save() + b"\x0b",
    "holds itself": holding_itself(),
    "unfolds to more than": doubling(),
    "holds more than": HEADER + struct.pack("<BiiBi", 16, 1, 2**31 - 1, 14, 2**31 - 1) + b"\x0b",
    "is damaged at": HEADER + struct.pack("<BiiBi", 16, 1, 2, 14, 2**31 - 1) + b"\x0b",
    "is damaged at or": HEADER + b"\x06\x01\0\0\0" + b"\xff" * 500_000 + b"\x0b",
    "larger than the limit": HEADER + bytes(MAX_SAVE_BYTES),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_is_refused_with_the_cause(read, cause):
    with pytest.raises(rs.InputError, match=cause):
        read(BROKEN[cause])


def test_no_damage_gets_past_as_anything_but_bad_input(read):
    whole, luck, readable = to_bytes(usual_save()), random.Random(1), 0
    for _ in range(25):
        data = bytearray(whole)
        data[luck.randrange(len(data))] = luck.choice([0, 9, 11, 14, 127, 255])
        with contextlib.suppress(rs.InputError):
            read(bytes(data))
            readable += 1
    assert 0 < readable < 25


def test_the_shape_has_keys_types_and_lengths_but_nothing_of_the_players(tmp_path):
    tree = usual_save() | {"packageIdTable": {"moths": 1}, "customStorage": {"a": {"diary": "x"}}}
    (tmp_path / "save_slot_1.dat").write_bytes(to_bytes(tree))
    lines = ruina("collection", tmp_path, "--shape").out.splitlines()
    assert "bookInventory.bookList[].deck: list of 3; null, 3 times" in lines
    assert "customStorage.*.*: string" in lines
    assert not [s for s in ("moths", "diary", "Kether 1", "200001") if s in "".join(lines)]
