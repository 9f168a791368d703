"""What the seeding process tells the measures about the tables that it has laid."""

from pydantic import BaseModel


class Person(BaseModel):
    campaign_id: str
    character_id: str = ""  # the GM has none
    cookies: dict[str, str]
    csrf_token: str

    @property
    def page(self) -> str:
        return f"sheet:{self.character_id}" if self.character_id else "panel:"

    @property
    def table_path(self) -> str:
        return f"/c/{self.campaign_id}/"

    @property
    def path(self) -> str:
        """Their own screen."""
        return self.table_path + (f"s/{self.character_id}/" if self.character_id else "panel/")


class Table(BaseModel):
    gm: Person
    players: list[Person]
    session_number: int
    middle_entry_id: str
    sheet_parts: list[str]
    panel_parts: list[str]
    ids: dict[str, str] = {}  # of a "handout" that the first player holds, their "weapon", a "foe" and so on

    @property
    def player(self) -> Person:
        return self.players[0]

    @property
    def six(self) -> list[Person]:
        """The people whose devices are open."""
        return [self.gm, *self.players[:5]]


class Order(BaseModel):
    """One table to lay."""

    game: str = "percentile"
    players: int = 5
    npcs: int = 0
    entries: int = 0
    papers: int = 0  # handouts, and as many notes and tomes
    largest_universe: bool = False
