"""Play that leaves every kind of entry, and every wording, that format 1 could store."""

import json

from campaigns import accounts, seats
from rules.pool.files import starter, write
from sheets.models import NoteCopy, PassedNote
from tests.pool.cast import HEXING, character, pool_table, waiting
from tests.table import Person, operative, operatives_table
from tests.transfer.moving import file_of, import_characters

NEXT_FACES = []  # what the app's dice show next


def app(*faces):
    NEXT_FACES[:] = faces


def entry(response):
    return response["Fieldsheet-Entry"]


def ids(*people):
    return [person.character.id for person in people]


def answer(person, **data):
    ask = person.character.asks.filter(answer=None, closed=False).latest("call__seq")
    return person.do("answer", ask, **data)


def put(table, person, **amounts):
    for name, value in amounts.items():
        table.gm.post("change-resource", person.character, resource=name, how="set", value=value)


def seating(table, owner, spare):
    gm = table.gm
    user = accounts.new_user("Visitor")
    visitor = Person(table.campaign, user, seats.join(table.campaign.invitation, user, "Visitor"))
    gm.post("rename-seat", visitor.seat, name="Zoë plays <b>")
    visitor.post("claim", spare)
    gm.post("hand-over", spare, seat=gm.seat.id)
    gm.undo(gm.post("hand-over", spare, seat=owner.seat.id))
    gm.post("hand-over", spare, seat="")
    gm.post("retire", spare, retired="on")
    gm.post("retire", spare)
    gm.post("retire", spare, retired="on")
    gm.post("remove-seat", visitor.seat)
    for verdict in ({"approve": "on"}, {}):
        gm.post("answer-rejoin", seats.ask_to_rejoin(owner.seat, accounts.new_user("Phone")), **verdict)
    gm.post("change-invitation")
    gm.post("change-invitation", revoke="on")
    gm.post("set-display-link", wanted="on")
    gm.post("archive", value="on")
    gm.post("archive")


def notes(table, owner):
    gm = table.gm
    owner.do("save-note", text="Bay 4", version=0, tab="a")
    owner.do("save-note", text="Bay 5", version=0, tab="b")
    owner.post("settle-copy", NoteCopy.objects.get(note__character=owner.character), keep="on")
    owner.do("save-note", text="Bay 6\n\n*not* <b>bold</b>", version=0, tab="c")
    gm.post("save-gm-note", owner.character, text="Is being followed", version=0, tab="g")
    gm.post("save-campaign-note", text="The ferry never left", version=0, tab="g")
    gm.post("save-campaign-note", text="The ferry left twice", version=0, tab="h")
    gm.post("pass-note", owner.character, text="Look up")
    owner.do("put-note-away", PassedNote.objects.get(character=owner.character))
    gm.undo(gm.post("pass-note", owner.character, text="Never mind"))
    gm.post("pass-note", owner.character, text="The door is ajar")


def editing(table):
    gm, ada = table.gm, table.okafor
    ada.do("rename", "name", value="Ada Okafor")
    ada.do("rename", "profession", value="Pathologist")
    ada.undo(ada.do("set-stat", "CON", value=14))
    ada.do("set-stat", "STR", value=14)
    ada.do("set-stat", "CHA", value=9)
    ada.do("set-feature", "INT", value="Bookish")
    for field in ("employer", "nationality", "sex", "age", "education", "wounds", "san_loss"):
        ada.do("set-detail", field, value=f"Some {field}")
    ada.do("set-detail", "description", value="Tall, and never without a thermos. " * 3)
    ada.do("set-detail", "breaking_point", value=44)
    for field in ("violence", "helplessness"):
        ada.undo(ada.do("set-detail", field, value=1))
    for field in ("stunned", "exhausted", "insane", "first_aid_tried"):
        ada.do("set-detail", field, value="on")
        ada.do("set-detail", field)
    ada.do("set-rating", ada.rating("Unnatural"), value=12)
    ada.do("add-skill", name="Juggling", value=20)
    ada.do("add-skill", family="Art", name="Icons", value=30)
    ada.do("rename-skill", ada.rating("Juggling"), value="Tumbling")
    ada.undo(ada.do("remove-skill", ada.rating("Tumbling")))
    ada.do("add-training", name="scuba")
    ada.do("remove-training", ada.character.trainings.get(name="Skiing"))
    ada.do("set-mark", ada.rating("Search"), marked="on")
    ada.undo(ada.do("set-mark", ada.rating("Search")))
    weapon = {"uses": "firearms", "chance": 40, "attack_bonus": 5, "damage": "1D6", "str_bonus": "on"}
    weapon |= {"lethality": 5, "lethality_only_on_burst": "on", "armor_piercing": 1, "range": "9 m"}
    weapon |= {"kill_radius": "1 m", "capacity": 4, "ammo": 2, "needs_training": "Flares"}
    lists = {
        "bonds": {"score": 3},
        "motivations": {"crossed_out": "on"},
        "disorders": {"cured": "on"},
        "armor": {"rating": 2, "worn": ""},
        "gear": {},
        "weapons": weapon,
    }
    for name, fields in lists.items():
        ada.do("add-line", name, name="Old: one, two", number=1)
        row = getattr(ada.character, name).get(name="Old: one, two")
        for field, value in (fields | {"name": "New, name", "notes": "From Oslo"}).items():
            ada.do("change-line", name, row, field, value=value)
        if name == "weapons":
            ada.do("attack", row, dice=[30])
            ada.do("reload", row)
        ada.undo(ada.do("remove-line", name, row))
        if name == "gear":
            ada.do("remove-line", name, row)
    ada.do("add-line", "gear", name="Thermos")
    ada.do("step-bond", ada.character.bonds.get(name="Choir"), step=-1)
    ada.undo(ada.do("change-resource", resource="WP", step=-1))
    gm.post("set-maximum", ada.character, resource="HP", value=20)
    gm.post("award", who=ids(ada, table.reyes), what="resource:SAN", value=-2)
    gm.post("award", who=ids(ada, table.reyes), what="skill:occult", how="gain", value=3)
    gm.post("add-listing", name="Gambling", base=10, covers="Cards")
    gm.post("change-listing", key="ride", name="Riding", base=10)
    gm.undo(gm.post("change-listing", key="artillery", name="Artillery", hidden="on"))
    gm.post("change-setting", "name", value="Cold Storage II")


def making(table):
    gm = table.gm
    gm.post("make-npc", name="Guard", skills="Firearms 50, Search 40", weapon="light pistol", armor=3)
    table.guard = table.campaign.characters.get(name="Guard")
    gm.post("copy-npc", table.guard)
    twin = table.campaign.characters.filter(is_npc=True).exclude(id=table.guard.id).get()
    gm.post("set-in-scene", twin)
    gm.post("retire", twin, retired="on")
    gm.post("retire", twin)
    gm.undo(gm.post("delete-npc", twin))
    gm.post("delete-npc", twin)
    import_characters(gm, text="Ferry Pilot\nSTR 12 CON 14 DEX 11 INT 10 POW 9 CHA 10")
    import_characters(
        gm, file=file_of(*({"name": f"Extra {n}", "npc": True, "skills": []} for n in range(7)))
    )
    gm.undo(gm.post("blank-operative"))
    gm.post("make-for-me")
    table.reyes.post("plan-roll")
    gm.post("plan-profession", profession="Physician")
    gm.post("plan-discard")


def rolling(table):
    gm, ada, reyes = table.gm, table.okafor, table.reyes
    for die in (1, 22, 39, 41, 55, 100):
        app(die)
        ada.do("roll", key="search")
    ada.undo(ada.roll("forensics", 90))
    ada.roll("forensics", 12, modifier=-20)
    ada.roll("forensics", 50, modifier=-99)
    ada.roll("firearms", 50, modifier=40)
    for key in ("DEX", "LUCK", "SAN", "TRAINING:scuba"):
        ada.roll(key, 45)
    gm.post("reveal", entry(ada.roll("alertness", 90, secret="on")))
    gm.undo(gm.post("reveal", entry(ada.roll("occult", 91, secret="on"))))
    ada.do("roll", key="history", fell_short="on")
    gm.post("roll", table.guard, key="search")
    ada.do("roll-loose", expression="2d6+1")
    ada.undo(ada.do("roll-loose", expression="1d4-3", dice=[1]))
    ada.do("roll-loose", expression="1d8", secret="on")
    gm.post("roll-loose-at-table", expression="d20")
    gm.post("reveal", entry(gm.post("roll-loose-at-table", expression="d%", secret="on")))
    sides = {"first": ada.character.id, "first_key": "STR", "second_key": "DEX", "first_modifier": 10}
    for second, dice in ((reyes.character, [30, 90]), (table.guard, [90, 30]), (table.guard, [90, 91])):
        gm.post("oppose", **sides, second=second.id, dice=dice)
    gm.post("reveal", entry(gm.post("oppose", **sides, second=table.guard.id, secret="on")))
    ada.do("exhaust", dice=[1])
    put(table, ada, WP=2)
    ada.roll("search", 5)
    put(table, ada, WP=0)
    ada.roll("search", 5)
    ada.undo(ada.do("sleep"))
    ada.do("sleep", dice=[6])
    put(table, ada, WP=10)


SEARCH = {"key": "search", "name": "Search"}
DIVING = {"key": "TRAINING:scuba", "name": "SCUBA", "uses": "swim"}
GERMAN = {"key": "foreign language (german)", "name": "Foreign Language (German)"}


def tasks(table):
    gm, ada, reyes = table.gm, table.okafor, table.reyes
    both = ids(ada, reyes)
    near = GERMAN | {f"near-{ada.character.id}": "foreign language (french)", "modifier": -20}
    prices = [
        {"price": "lower-chance", "penalty": 10},
        {"price": "stat-test", "stat": "CON"},
        {"price": "drawback", "drawback": "It is slow: very"},
        {"price": "no-chance"},
    ]
    for task in (SEARCH | {"modifier": 20, "reason": "A draught"}, near, *(DIVING | each for each in prices)):
        gm.post("call-for", who=both, **task)
        answer(ada)
        answer(reyes, dice=[90])
        gm.post("judge", who=both, needs=30, **task)
        gm.post("roll-in-secret", who=both, **task)
    gm.post("reveal", entry(gm.post("roll-in-secret", who=both, reason="A tail", **SEARCH)))
    gm.post("judge", who=both, key="STR", name="STR × 5", needs=12, easy="on")
    gm.undo(gm.post("judge", who=ids(reyes), needs=90, **SEARCH))
    gm.undo(gm.post("call-for", who=both, key="LUCK", name="Luck"))
    gm.post("close-call", entry(gm.post("call-for", who=both, key="DEX", name="DEX × 5", modifier=-20)))
    call = gm.post("call-for", who=ids(ada), key="SAN", name="SAN")
    answer(ada)
    gm.post("close-call", entry(call))


def sanity(table):
    gm, ada, reyes = table.gm, table.okafor, table.reyes
    choir, sister = (ada.character.bonds.get(name=name).id for name in ("Choir", "Sister"))
    ada.do("test-sanity", loss="0/1D4", source="unnatural", dice=[10])
    ada.do("test-sanity", loss="1/1D6", source="violence", dice=[90, 3])
    ada.do("take-loss", bond=sister, dice=[2])
    ada.do("test-sanity", loss="1/1D8", source="violence", modifier=-10, dice=[90, 7])
    ada.do("take-loss")
    put(table, ada, WP=1)
    ada.do("test-sanity", loss="1/1D6", source="unnatural", dice=[90, 2])
    ada.do("take-loss", bond=choir, dice=[4])
    put(table, ada, WP=10)
    for source in ("violence", "helplessness"):
        for _ in range(4):
            app(90, 2)
            reyes.do("test-sanity", loss="0/1", source=source)
    gm.undo(reyes.do("test-sanity", loss="1/2D6", source="unnatural", dice=[100]))
    gm.post("call-for-sanity", who=ids(ada, reyes), loss="0/1D4", source="unnatural", reason="It moves")
    answer(reyes)
    answer(ada, dice=[10])
    table.lost = table.player(operative("Voss", san=1))
    table.lost.do("test-sanity", loss="1/1D6", source="unnatural", dice=[90, 4])
    gm.post("change-setting", "hide_sanity", value="on")
    ada.do("test-sanity", loss="0/1D4", source="helplessness", dice=[10])
    ada.do("take-loss")
    gm.post("change-setting", "hide_sanity")


def combat(table):
    gm, ada, reyes, guard = table.gm, table.okafor, table.reyes, table.guard

    def attack(name, die, **data):
        if not ada.character.weapons.filter(name=name).exists():
            ada.do("add-line", "weapons", name=name)
        return ada.do("attack", ada.character.weapons.get(name=name), dice=[die], **data)

    def damage(hit, *faces):
        app(*faces)
        return ada.do("roll-damage", entry(hit))

    ada.undo(attack("Knife", 90))
    gm.post("apply-damage", guard, entry(damage(attack("Knife", 11), 2)))
    gm.post("apply-damage", guard, entry(damage(attack("Shotgun (shot)", 50), 1, 1)))
    gm.undo(gm.post("apply-damage", guard, entry(damage(attack("Submachine gun", 50, burst="on"), 5))))
    damage(attack("Hand grenade", 20), 47)
    gm.post("put-damage-aside")
    hidden = attack("Light pistol", 50, secret="on")
    gm.post("reveal", entry(gm.post("roll-damage", ada.character, entry(hidden), dice=[4])))
    gm.post("reveal", entry(hidden))
    shot = gm.post("attack", guard, guard.weapons.get(name="Light pistol"), dice=[20])
    gm.post("apply-damage", reyes.character, entry(gm.post("roll-damage", guard, entry(shot), dice=[5])))
    reyes.do("take-hit", value=3)
    ada.do("first-aid", patient=reyes.character.id, dice=[5, 3])
    gm.post("first-aid", ada.character, patient=guard.id, dice=[90])
    for faces in ([20], [11, 2], [99], [90]):
        app(*faces)
        reyes.do("rest")
    reyes.undo(reyes.do("take-hit", value=30))
    damage(attack("Light pistol", 50), 3)
    attack("Light pistol", 51)


def improving(table):
    gm, ada, reyes = table.gm, table.okafor, table.reyes
    ada.roll("firearms", 100)
    reyes.post("choose-dice", own="on")
    gm.undo(gm.post("improve", number=1))
    gm.post("change-setting", "improvement", value="1D4")
    app(*[4] * 40)
    gm.post("improve", number=1)
    app()
    gm.post("roll-remaining-gains")
    reyes.roll("search", 90)
    gm.post("improve", number=2)
    reyes.do("roll-own-gains", dice=[2])
    gm.post("improve", number=3)
    gm.post("change-setting", "improvement", value="1")
    ada.roll("search", 98)
    gm.post("improve", number=4)
    gm.post("change-setting", "improvement", value="1D4")
    reyes.roll("forensics", 98)
    gm.post("improve", number=5)
    reyes.post("choose-dice")


def left_open(table):
    gm, ada, reyes = table.gm, table.okafor, table.reyes
    both, creature = ids(ada, reyes), table.add(operative("Thing", npc=True, stats={"STR": 30}))
    gm.post("call-for", who=both, modifier=-20, reason="Footprints", **SEARCH)
    answer(reyes, dice=[90])
    gm.post("call-for", who=both, **GERMAN, **{f"near-{ada.character.id}": "foreign language (french)"})
    for price in ({"price": "no-chance"}, {"price": "lower-chance", "penalty": 10}):
        gm.post("call-for", who=both, **DIVING, **price)
    gm.post("call-for", who=[creature.id], key="POW", name="POW × 5")
    for stat in ({"price": "stat-test", "stat": "CON"}, {"price": "drawback", "drawback": "Noise"}):
        gm.post("call-for", who=[creature.id], **DIVING | {"uses": "sailing"}, **stat)
    gm.post("call-for", who=ids(reyes), **DIVING | {"uses": "surgery"}, price="drawback", drawback="Noise")
    gm.post("call-for-sanity", who=[*ids(reyes, table.lost), creature.id], loss="1/1D6", source="unnatural")
    gm.post("roll-in-secret", who=both, modifier=-99, **SEARCH)
    ada.do("test-sanity", loss="1/1D6", source="violence", dice=[90, 3])
    ada.do("change-resource", resource="HP", step=-2)
    ada.roll("forensics", 92)
    seats.ask_to_rejoin(reyes.seat, accounts.new_user("Waiting phone"))


def operatives():
    table = operatives_table()
    seating(table, table.okafor, table.add(operative("Tanaka")))
    notes(table, table.okafor)
    for scene in (editing, making, rolling, tasks, sanity, improving, combat, left_open):
        app()
        scene(table)
    return table


def challenge(person, faces, skill="Rigging", needs=2, **data):
    app(*faces)
    return person.do("challenge", skill=skill, needs=needs, **data)


def settle(person, by=None, **data):
    while row := waiting(person):
        response = (by or person).post("finish-challenge", person.character, row, **data)
        assert waiting(person) != row
    return response


def challenges(table):
    gm, wren, ibsen = table.gm, table.wren, table.ibsen
    wren.undo(challenge(wren, [5, 5, 3, 3]))
    wren.do("challenge", skill="Rigging", needs=2, dice=[1, 2, 2, 3])
    challenge(wren, [4, 4, 3, 2])
    wren.do("upgrade", waiting(wren), positions="0")
    challenge(wren, [2, 2, 4, 5])
    wren.undo(settle(wren))
    challenge(wren, [6, 5, 1, 3])
    settle(wren, chosen=[0])
    challenge(wren, [6, 5, 1, 3])
    settle(wren)
    challenge(wren, [6, 2, 3], skill="Lore", needs=1, competence="off", help_dice=2)
    challenge(ibsen, [2], skill="Helming", needs=1)
    ibsen.do("propose", skill="Charm")
    ibsen.do("drop-proposal")
    ibsen.do("propose", skill="Lore")
    gm.undo(gm.post("drop-proposal", ibsen.character))
    gm.post("call-for-challenge", who=ids(wren, ibsen), skill="Lore", needs=2, help_dice=1, reason="Runes")
    answer(wren, competence="off", dice=[5, 1])
    answer(ibsen, dice=[5, 5, 4, 3, 2])
    call = gm.post("call-for-challenge", who=ids(wren, ibsen), skill="Rigging", needs=2)
    answer(wren, dice=[4, 4, 3, 2])
    settle(wren)
    gm.post("close-call", entry(call))
    for choice in ({"chosen": [0]}, {"drop": "on"}):
        app(1, 6, 2, 2, 5)
        rolled = gm.post("challenge-in-secret", who=ids(wren, ibsen), skill="Rigging", needs=2, reason="Fuse")
        settle(wren, gm, **choice)
    gm.post("reveal", entry(rolled))
    challenge(ibsen, [5, 5, 5, 5], skill="Prowling", secret="on")
    wren.do("roll-loose", expression="3d6")


def universe(table):
    gm, wren = table.gm, table.wren
    gm.post("save-universe-settings", name="Salt", allround_dice=2, competence_dice=2, competences=5)
    gm.post("save-universe-resource", name="Luck", maximum=2)
    gm.post("save-universe-resource", was="Luck", name="Luck", maximum=1)
    gm.post("save-universe-resource", was="Luck", name="Fate", maximum=1)
    gm.undo(gm.post("save-universe-resource", was="Fate", remove="on"))
    gm.post("save-universe-skill", **HEXING)
    wren.do("set-competence", skill="Hexing", value="on")
    challenge(wren, [1, 1, 2, 2], skill="Hexing")
    gm.post("save-universe-skill", was="Hexing", **HEXING, description="Curses")
    gm.post("save-universe-skill", was="Hexing", **HEXING | {"name": "Cursing"})
    gm.post("call-for-challenge", who=ids(wren), skill="Cursing", needs=1)
    gm.post("save-universe-skill", was="Cursing", remove="on")
    gm.post("save-simple-table", **HEXING)
    file = json.loads(write(starter()))
    file["universe"]["name"] = "Brine"
    gm.post("replace-universe", file=json.dumps(file))
    wren.undo(wren.do("set-competence", skill="Lore"))


def pool():
    table = pool_table()
    gm, wren, ibsen = table.gm, table.wren, table.ibsen
    gm.post("change-setting", "name", value="The Salt Road")
    seating(table, wren, table.add(character("Tam", ["Lore"])))
    notes(table, wren)
    gm.post(
        "make-character", name="Pell", concept="Pilot", competences=["Charm", "Barter", "Lore", "Helming"]
    )
    wren.do("rename", "profession", value="Sapper")
    gm.post("set-maximum", wren.character, resource="Focus", value=6)
    gm.post("award", who=ids(wren, ibsen), what="resource:Focus", value=-1)
    challenges(table)
    gm.undo(gm.post("refill", number=1, refill=["Focus", "Gear", "Endurance"]))
    gm.post("refill", number=1, refill=["Gear", "Endurance"])
    universe(table)
    gm.post("refill", number=2)
    put(table, wren, Gear=2)
    gm.post("call-for-challenge", who=ids(wren, ibsen), skill="Barter", needs=2, help_dice=1, reason="Toll")
    app(1)
    gm.post("challenge-in-secret", who=ids(ibsen), skill="Rigging", needs=1)
    challenge(wren, [4, 4, 3, 2])
    challenge(ibsen, [6], needs=1)
    ibsen.do("propose", skill="Charm")
    return table
