"""Text that could never act, or that could mean two things, is refused with the reason."""

import pytest

import ruina_sim as rs
from ruina_sim.effects.meaning import understand


def page(text, *dice, kind="melee"):
    return rs.Page("Subject", 0, dice or (() if kind == "instant" else ["slash 5"]), kind, text)


def die(text):
    return page("", text)


def passive(text):
    return rs.Passive("Trait", text)


def shared(text, recipient="allies"):
    return rs.AbnormalityPage("Omen", text, recipient=recipient)


NEVER_ACTS = [
    (passive("At the end of the Scene, gain a Counter die (Slash, 1-2)"), "too late to add a die"),
    (page("Draw 1 page. This passive ability is only active if Singleton"), "cannot be said of"),
    (die("block 5 [On Hit] Inflict 1 Burn"), "'on hit' never comes for a defensive die"),
    (die("slash 5 [On Use] Draw 1 page"), "'on use' never comes for an attack die"),
    (page("[On Play] Draw 1 page"), "'on play' never comes for a page"),
    (page("[On Hit] Inflict 1 Burn", "block 5"), "no die that it could apply to"),
    (page("", "slash 5", kind="instant"), "an instant page rolls no dice"),
    (page("", "block 5", kind="mass-summation"), "rolls only attack dice"),
    (passive("Draw 1 page"), "must say when this happens"),
    (passive("Each Scene, inflict 1 Burn"), "there is no target"),
    (page("[On Use] Recover HP equal to the natural roll"), "no natural roll yet"),
    (page("[On Use] Dice on this page gain Power equal to the natural roll"), "no natural roll"),
    (page("Costs 1-2 less"), "no chance to act or to roll"),
    (page("[Combat Start] Gain 2 Speed"), "too late for this scene's 'speed'"),
    (page("[On Use] Lower this page's Cost by 1 this Scene"), "too late for this scene's 'cost'"),
    (passive("At the end of the Scene, dice gain +1 Power for this Scene"), "too late"),
    (passive("At the end of the Scene, gain 1 Haste this Scene"), "too late at its end"),
    (page("[Combat Start] Destroy opponent's next die"), "no opposing page yet"),
    (page("[After Use] Gain +1 Power"), "no dice left"),
    (die("slash 5 All dice on this page gain +1 Power"), "miss the die being rolled"),
    (die("slash 5 [On Clash Win] Deal +2 damage"), "must say for how long"),
    (page("[On Use] When hit, gain 1 Haste"), "must say for how long 'when hit' applies"),
    (page("[On Use] Deal 3 bonus damage"), "must come with a hit or a clash"),
    (page("[On Use] Draw 1 page for 2 Scenes"), "it happens once"),
    (page("[On Use] Gain 1 Haste for the rest of the Act"), "the next two, no more"),
    (page("[On Use] Remove all status ailments for every 2 Smoke"), "no amount for it"),
    (page("[On Use] Draw 3 pages (Max. 2)"), "no changing amount"),
    (page("[On Use] All allies discard a random page"), "cannot be done by all allies"),
    (page("If an Ammunition was discarded, draw 1 page"), "nothing here discards a page"),
    (page("If 3 Charge was spent at once, draw 1 page"), "nothing here spends a status"),
    (page("[Success] Draw 1 page"), "nothing here can succeed or fail"),
    (page("Recover 1 HP per 5 damage taken last Scene"), "only a passive can keep count"),
    (
        passive("Each Scene, heal 1 HP. This passive ability is only active if target has Burn"),
        "no target",
    ),
    (die("slash 5 This passive ability is only active if Singleton"), "cannot be said of"),
    (page("Dice on this page gain '[On Use] Draw 1 page'"), "in the quoted text"),
    (page("Offensive dice gain '[On Hit] Draw 1 page'"), "only the dice of a page in play"),
    (page("Dice on this page gain '[On Hit] Add a random Ammunition to hand'"), "cannot be given"),
    (passive("Reduce damage of the opposing die by 1"), "cannot be changed"),
    (page("Inflict 3-1 Burn"), "must rise"),
    (page("Add a Slash die (Roll: 0-3) to this page"), "cannot roll 0-3"),
    (page("Inflict 1 Burn 101 times"), "from 1 to 100"),
    (page("Inflict 1 Burn for every 0 Smoke"), "for every 0"),
    (passive("Every 0 Scenes, draw 1 page"), "every 0 times"),
    (page("[On Use]"), "does not say what happens"),
    (page("[On Use] All allies next Scene gain 1 Haste"), "not what they do"),
]
DOUBTFUL = [
    (page("Draw 1 page if Singleton, and restore 1 Light"), "may or may not cover it"),
    (page("Deal damage equal to current Light next Scene"), "worked out now or then"),
    (page("If Singleton, draw 1 page; restore 1 Light"), "may or may not cover it"),
    (page("Heal 1 HP, and if Singleton, draw 1 page and restore 1 Light"), "may or may not"),
    (page("Target loses 1 Light and gain 1 Haste"), "the user or the target"),
    (page("Draw 1 page restore 1 Light"), "two actions need"),
    (page("Gain 1 Haste this Scene next Scene"), "says twice"),
    (page("Draw 1 page and inflict 1 Burn 2 times"), "how much of the sentence is repeated"),
    (page("Gain 1 Haste (Up to 2 times)"), "per Scene or per Act"),
    (page("Do one of the following effects:\nDraw 1 page\nRestore 1 Light"), "two choices or more"),
    (page("Draw 1 page and do one of the following effects: heal 1 HP, heal 2 HP"), "its own"),
    (page("Draw 1 page instead"), "'instead' needs a condition"),
    (page("A random ally takes 1 damage, and if Singleton, gains 1 Haste"), "said together"),
    (page("If all attacks connect, draw 1 page", kind="mass-individual"), "mass attack"),
    (passive("Heal 1 HP on hit, and draw 1 page at the end of the Scene"), "too many triggers"),
    (passive("After every three clash wins, heal 1 HP; draw 1 page"), "keeps count"),
    (passive("50% chance to gain +1 Power and deal +1 damage"), "at different moments"),
    (shared("Deal 5 damage to all enemies"), "once for every recipient"),
    (shared("Each Scene, all allies gain 1 Haste", "everyone"), "once for every recipient"),
]


@pytest.mark.parametrize(("definition", "cause"), NEVER_ACTS + DOUBTFUL, ids=lambda v: str(v)[:40])
def test_text_is_refused_with_its_reason(definition, cause):
    meaning = understand(definition)
    assert [cause in gap.failure.cause for gap in meaning.gaps] == [True], meaning.gaps


@pytest.mark.parametrize(
    ("text", "word", "nearest"),
    [
        ("[On Hit] Inflict 2 Bleeed next Scene", "Bleeed", "[On Hit] Inflict 2 Bleed next Scene"),
        ("[On Hti] Inflict 2 Burn", "Hti", "[On Hit] Inflict 2 Burn"),
        ("Draw 1 page\n[On Use] Restor 1 Light", "Restor", "[On Use] Restore 1 Light"),
        ("[On Use] Gain 1 Strenght", "Strenght", "[On Use] Gain 1 Strength"),
        ("Shatter opponent's next die", "Shatter", "[On Clash Win] Destroy opponent's next die"),
        ("[On Use] Draw 1 page quietly", "quietly", "[On Use] Draw 1 page"),
        ("[On Use] Draw 1", "1", "[On Use] Draw 1 page"),
        ("[On Use] Restore 100001 Light", "100001", "[On Use] Restore 1 Light"),
        ("Draw 1 page. [On Play] Draw 1 page", "[On Play]", "[On Play] Draw 1 page"),
    ],
)
def test_a_failure_names_its_word_and_the_nearest_wording(text, word, nearest):
    (gap,) = understand(page(text)).gaps
    assert (gap.word, gap.problem(page(text)).nearest) == (word, nearest)


def test_text_with_one_unknown_word_does_nothing_at_all():
    meaning = understand(page("[On Use] Draw 1 page; juggle", "slash 5 [On Hit] Inflict 1 Burn"))
    assert meaning.abilities == []
    assert [str(ability.effect) for ability in meaning.dice[0]] == ["give 1 Burn to target, now"]


def test_a_page_that_text_adds_must_be_defined():
    found, gaps = understand(page("Add 'Ghost' to hand")).find_pages([])
    assert found == {"Ghost": []}
    assert [gap.word for gap in gaps] == ["Ghost"]
