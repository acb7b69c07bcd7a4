"""A small invented game in the real one's XML, and the means to vary it."""

from pathlib import Path


def die(low=2, high=5, detail="Slash", kind="Atk", more=""):
    return f'<Behaviour Min="{low}" Dice="{high}" Type="{kind}" Detail="{detail}" {more}/>'


def card(id, name="찌르기", more="", dice=None, spec='Range="Near" Cost="1"'):
    dice = die() if dice is None else dice
    return (
        f'<Card ID="{id}"><Name>{name}</Name>{more}<Rarity>Common</Rarity><Spec {spec}/>'
        f"<BehaviourList>{dice}</BehaviourList></Card>\n"
    )


def book(id, name="책장", effect="", more=""):
    """A key page. What is in `effect` comes first, so it wins."""
    numbers = "<HP>30</HP><Break>15</Break><SpeedMin>1</SpeedMin><Speed>4</Speed>"
    effect = f"<EquipEffect>{effect}{numbers}</EquipEffect>"
    return f'<Book ID="{id}"><Name>{name}</Name>{effect}{more}</Book>\n'


def deck(id, *cards):
    rows = (each if isinstance(each, str) else f"<Card>{each}</Card>" for each in cards)
    return f'<Deck ID="{id}">{"".join(rows)}</Deck>\n'


def enemy(id, book_id, more=""):
    return f'<Enemy ID="{id}"><BookId>{book_id}</BookId>{more}</Enemy>\n'


def stage(id, *units, wave="", more=""):
    guests = "".join(f"<Unit>{unit}</Unit>" for unit in units)
    return f'<Stage id="{id}"><Wave>{guests}{wave}</Wave>{more}</Stage>\n'


def xml(root, *entries):
    return f'<?xml version="1.0" encoding="utf-8"?>\n<{root}>\n{"".join(entries)}</{root}>\n'


def manifest(id, files=""):
    workshop = f"<Workshop><ID>{id}</ID></Workshop>"
    return xml("NormalInvitation", workshop, f"<InvitationFile>{files}</InvitationFile>")


def card_text(id, name, more=""):
    return f'<BattleCardDesc ID="{id}"><LocalizedName>{name}</LocalizedName>{more}</BattleCardDesc>'


def write(folder, files):
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(folder)


BASE = {
    "StaticInfo/Card/cards.xml": xml(
        "DiceCardXmlRoot",
        card(1, more="<Option>Basic</Option>"),
        card(
            2,
            more="<Script>light1</Script><Priority>5</Priority>",
            dice=die(3, 7, "Penetrate", more='Script="burn2"') + die(1, 4, "Evasion", "Standby"),
            spec='Range="Far" Cost="2"',
        ),
        card(3, more="<Script>secret</Script><ScriptDesc>비밀</ScriptDesc>"),
        card(4, more="<TextId>1</TextId>", dice=die(9, 9, "Hit")),
        card(5, more="<Option>Basic</Option>", dice=die(2, 6, "Guard", "Def")),
        card(6, more="<Option>Basic</Option>"),
        card(7, more="<Option>EGO</Option>", spec='Range="FarArea" Cost="5"'),
    ),
    "StaticInfo/CardDropTable/drops.xml": xml(
        "CardDropTableXmlRoot", '<DropTable ID="1"><Card>2</Card><Card>3</Card></DropTable>'
    ),
    "StaticInfo/PassiveList/passives.xml": xml(
        "PassiveXmlRoot", '<Passive ID="1"/><Passive ID="2"/>'
    ),
    "StaticInfo/EquipPage/books.xml": xml(
        "BookXmlRoot",
        book(200001, effect="<Passive>1</Passive>", more="<TextId>1</TextId>"),
        book(
            100001,
            effect="<SResist>Weak</SResist><PResist>Vulnerable</PResist><HResist>Resist</HResist>"
            "<SBResist>Endure</SBResist><MaxPlayPoint>4</MaxPlayPoint>"
            "<SpeedDiceNum>7</SpeedDiceNum><Passive>1</Passive>",
            more="<SpeedDiceNum>2</SpeedDiceNum>",
        ),
        book(100002, effect="<Passive>2</Passive>"),
    ),
    "StaticInfo/Deck/decks.xml": xml("DeckXmlRoot", deck(100001, 2, 2, 4), deck(100002, 3)),
    "StaticInfo/EnemyUnitInfo/enemies.xml": xml(
        "EnemyUnitClassRoot",
        enemy(1, 100001, "<NameID>1</NameID><DeckId>100002</DeckId>"),
        enemy(2, 100002, "<NameID>2</NameID>"),
    ),
    "StaticInfo/StageInfo/stages.xml": xml(
        "StageXmlRoot",
        stage(1, 1, 1, wave="<AvailableUnit>1</AvailableUnit>", more="<Chapter>2</Chapter>"),
        stage(2, 2, more="<Condition><Stage>1</Stage></Condition><StageType>Creature</StageType>"),
    ),
    "StaticInfo/EmotionCard/attic.xml": xml(
        "EmotionCardXmlRoot",
        '<EmotionCard ID="1"><Name>Moth_Dust</Name><Sephirah>Attic</Sephirah>'
        "<EmotionLevel>2</EmotionLevel><TargetType>All</TargetType></EmotionCard>",
        '<EmotionCard ID="2"><Name>Moth_Wing</Name><Sephirah>Attic</Sephirah></EmotionCard>',
    ),
    "StaticInfo/EmotionEgo/ego.xml": xml(
        "EmotionEgoXmlRoot",
        '<EmotionEgo ID="1"><Sephirah>Attic</Sephirah><Card>7</Card></EmotionEgo>',
    ),
    "Localize/en/BattlesCards/cards.xml": xml(
        "BattleCardDescRoot",
        "<cardDescList>",
        card_text(1, "Poke"),
        card_text(
            " 2 ",
            "&lt;color=red&gt;Hot&lt;/color&gt;\u00a0Dart",
            '<Ability>Overruled</Ability><Behaviour ID="0">[On Hit] Inflict 2 Burn</Behaviour>',
        ),
        *(card_text(*row) for row in [(3, "Riddle"), (5, "Duck"), (6, "Swat"), (7, "Swarm")]),
        "</cardDescList>",
    ),
    "Localize/kr/BattlesCards/cards.xml": xml(
        "BattleCardDescRoot", "<cardDescList>", card_text(1, "쿡"), "</cardDescList>"
    ),
    "Localize/en/BattleCardAbilities/abilities.xml": xml(
        "BattleCardAbilityDescRoot",
        '<BattleCardAbility ID="light1"><Desc>[On Use] Restore 1 Light</Desc>'
        "<Desc>[On Use] Draw 1\n   page</Desc></BattleCardAbility>",
    ),
    "Localize/en/Books/books.xml": xml(
        "BookDescRoot",
        '<bookDescList><BookDesc BookID="1"><BookName>Clerk’s Page</BookName></BookDesc>',
        "</bookDescList>",
    ),
    "Localize/en/PassiveDesc/passives.xml": xml(
        "PassiveDescRoot",
        '<PassiveDesc ID="1"><Name>Whetted</Name><Desc>Slash Dice Power +1</Desc></PassiveDesc>',
    ),
    "Localize/en/AbnormalityCards/cards.xml": xml(
        "AbnormalityCardsRoot",
        '<Sephirah><AbnormalityCard ID="Moth_Dust"><CardName>Dust</CardName>'
        "<AbilityDesc>[All Allies]\nBlunt Dice Power +1</AbilityDesc></AbnormalityCard></Sephirah>",
    ),
    "Localize/en/CharactersName/names.xml": xml(
        "CharactersNameRoot", '<Name ID="1">Porter</Name><Name ID="2">Sphinx</Name>'
    ),
    "Localize/en/NormalLibrariansNamePreset/names.xml": xml(
        "CharactersNameRoot", '<Name ID="1">Preset</Name>'
    ),
    "Localize/en/StageName/names.xml": xml(
        "CharactersNameRoot", '<Name ID="1">The Porters’ Lodge</Name><Name ID="2">The Gate</Name>'
    ),
}

MOD = {
    "StageModInfo.xml": manifest("moths"),
    "Data/CardInfo.xml": xml(
        "DiceCardXmlRoot", card(1, "Flutter", "<TextId>-1</TextId><Script>light1</Script>")
    ),
    "Data/EquipPage_Enemy.xml": xml(
        "BookXmlRoot", book(1, "Moth Page", '<Passive Pid="@origin">1</Passive>')
    ),
    "Data/Deck_Enemy.xml": xml("DeckXmlRoot", deck(1, 1, '<Card Pid="@origin">1</Card>')),
    "Data/EnemyUnitInfo.xml": xml("EnemyUnitClassRoot", enemy(1, 1, "<Name>Moth</Name>")),
    "Data/StageInfo.xml": xml("StageXmlRoot", stage(1, 1, more="<Name>Lamp</Name>")),
}
