"""Who takes part, and where the rules come from."""

from typing import Final

MASKED_ROLAND: Final = "60005"
HAZY_ROLAND: Final = "60006"
BYPRODUCT: Final = "60106"
LINKED_ROLAND: Final = "60007"
ANGELICA: Final = "60107"
LAST_ROLAND: Final = "60008"
# Three for each of the first three scenes of his cycle.
WEAPONS: Final = (
    ("60108", "60118", "60128"),
    ("60138", "60148", "60158"),
    ("60168", "60178", "60188"),
)
IMAGES: Final = ("60208", "60218", "60228", "60238")

# In the guests' shared memory: the fourth phase has given way to the fifth.
SCATTERED: Final = "scattered"

CONTRACT: Final = "The harder variants of his scripts in Hydracerynitis/LOR-Contingecy-Contract"
FINNAL: Final = "The copies of passives 170101, 170201 and 170211 in uGuardian/FinnalBattle"
