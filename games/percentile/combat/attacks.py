"""An attack, and its damage or Lethality."""

from dataclasses import asdict, replace

from campaigns.journal.draft import Draft
from campaigns.journal.kinds import FollowUp, Line, kind
from campaigns.journal.sequels import follow, sequels
from campaigns.models import Entry
from campaigns.paths import path_to
from campaigns.viewer import Viewer
from games.percentile.operatives.editing import stats_of
from games.percentile.skills import chances
from games.percentile.skills.chances import Chance
from games.percentile.skills.throws import Throw, describe_throw, throw
from rolls import secrecy
from rolls.rerolls import repeats_undone_roll
from rules.dice import Expression
from rules.errors import Refused
from rules.percentile import damage, stats
from rules.percentile.conditions import RollKind
from rules.percentile.rolls import Modifier, Outcome, Reason
from rules.text import signed
from sheets.models import Character, Weapon

BURST = 3


def _chance(character: Character, weapon: Weapon) -> Chance:
    if weapon.chance:
        return Chance(weapon.id, weapon.name, RollKind.SKILL, weapon.chance)
    if not weapon.uses:
        raise Refused(f"Edit the sheet to say which skill {weapon.name} uses.")
    used = chances.usable(character, weapon.uses)
    return replace(used, key=weapon.id, name=f"{weapon.name} ({used.name})")


def _lacks_training(character: Character, weapon: Weapon) -> bool:
    try:
        return bool(weapon.needs_training) and not chances.find(
            character, chances.training_key(weapon.needs_training)
        )
    except Refused:
        return True


def attack(
    draft: Draft, character: Character, weapon: Weapon, modifier: int, burst: bool, secret: bool
) -> None:
    chance = _chance(character, weapon)
    burst = burst and weapon.lethality_only_on_burst
    if weapon.ammo is not None:
        shots = BURST if burst else 1
        if weapon.ammo < shots:
            lack = "too few shots for a burst" if weapon.ammo else "no shots left"
            raise Refused(f"{weapon.name} has {lack}. Reload it.")
        draft.set(weapon, ammo=weapon.ammo - shots)
    again = repeats_undone_roll(draft, character, chance.key, secrecy.audience_of(draft, [character], secret))
    thrown = throw(
        draft, character, chance, [Modifier(weapon.attack_bonus, Reason.WEAPON), Modifier(modifier)], secret
    )
    secrecy.record_roll(
        draft,
        "attack",
        [character],
        secret,
        name=chance.name,
        throws=[thrown.model_dump(mode="json")],
        notes=["burst"] * burst
        + ["re-roll"] * again
        + [f"untrained in {weapon.needs_training}"] * _lacks_training(character, weapon),
        weapon=weapon.name,
        damage=weapon.damage,
        bonus=stats.damage_bonus(stats_of(character).get("STR", stats.AVERAGE)) if weapon.str_bonus else 0,
        lethality=weapon.lethality if burst or not weapon.lethality_only_on_burst else 0,
        piercing=weapon.armor_piercing,
        area=bool(weapon.kill_radius),
    )


def _has_damage_to_roll(attack: Entry) -> bool:
    data = attack.data
    hit = Outcome(data["throws"][0]["outcome"]).succeeded
    return (
        hit
        and bool(data["damage"] or data["lethality"])
        and not data.get("damage_rolled")
        and not attack.undone
    )


@kind("attack", is_result=True, undone_with=sequels)
@secrecy.guarded
def describe_attack(entry: Entry, viewer: Viewer) -> Line:
    [thrown] = entry.data["throws"]
    line = describe_throw(Throw(**thrown), viewer)
    line.notes += entry.data["notes"]
    if viewer.plays(thrown["character"]) and _has_damage_to_roll(entry):
        path = path_to("roll-damage", viewer.campaign.id, thrown["character"], entry.id)
        line.follow_ups.append(FollowUp("Lethality" if entry.data["lethality"] else "Damage", path))
    return line


def roll_damage(draft: Draft, character: Character, attack: Entry) -> None:
    data = attack.data
    if attack.secret and not draft.viewer.is_gm:
        raise Refused("The Administrator rolls the damage of a secret attack.")
    if not _has_damage_to_roll(attack):
        raise Refused("That attack has no damage left to roll.")
    critical = data["throws"][0]["outcome"] == Outcome.CRITICAL
    if data["lethality"]:
        hit = damage.roll_lethality(data["lethality"], draft.dice, critical=critical)
        how = f"Lethality {data['lethality']}%"
    else:
        hit = damage.roll_damage(
            Expression.parse(data["damage"]), draft.dice, bonus=data["bonus"], critical=critical
        )
        how = data["damage"] + (f" {signed(data['bonus'])} STR" if data["bonus"] else "")
    draft.set(attack, data=data | {"damage_rolled": True})
    follow(draft, attack)
    carried = {name: data[name] for name in ("piercing", "area")}
    secret = attack.secret and not attack.revealed
    secrecy.record_roll(
        draft,
        "damage",
        [character],
        secret,
        name=data["weapon"],
        how=how,
        critical=critical,
        hit=asdict(hit),
        **carried,
    )


@kind("damage", is_result=True, undone_with=sequels)
@secrecy.guarded
def describe_damage(entry: Entry, viewer: Viewer) -> Line:
    data, hit = entry.data, damage.Hit(**entry.data["hit"])
    notes = [f"rolled {' + '.join(map(str, hit.faces))}"] * bool(hit.faces) + [
        "doubled by the critical"
    ] * data["critical"]
    notes += [f"pierces {data['piercing']}"] * bool(data["piercing"])
    outcome, figure = ("Lethal", "☠") if hit.lethal else (f"{hit.damage} damage", str(hit.damage))
    line = Line(
        f"{data['name']} {data['how']}", ", ".join(entry.names.values()), outcome, figure, "accent", notes
    )
    if viewer.is_gm:
        line.follow_ups.append(
            FollowUp(
                "Apply…", f"{path_to('panel-part', viewer.campaign.id, 'hit')}?entry={entry.id}", opens=True
            )
        )
    return line
