"""Carrying an attack as far as it can go without somebody's choice or real dice, and on from there."""

from collections.abc import Iterator, Sequence
from functools import partial

from django.utils.translation import gettext as _

from campaigns.journal.changes import changes_to
from campaigns.journal.draft import Draft
from campaigns.journal.reversal import standing_after
from campaigns.journal.sequels import follow
from campaigns.journal.trails import standing_about
from campaigns.models import Audience, Entry, Role, Seat
from games.percentile.combat import armed, hits
from games.percentile.combat.able import condition_of, conditions_of
from games.percentile.combat.attack_facts import Defence, Exchange, Fought, Injury, Past, Side, Stage
from games.percentile.combat.defences import Defender
from games.percentile.combat.facts import Harm
from games.percentile.combat.turns import let_go, then_let_go_if_unable
from games.percentile.skills.throws import Throw, throw
from rolls import secrecy
from rolls.models import Move, WaitingAttack
from rolls.turns import foes
from rules.dice import Dice, EnteredDice
from rules.errors import Refused
from rules.percentile import fights
from rules.percentile.ability import Activity
from rules.percentile.damage import Hit
from rules.percentile.fights import Guard
from rules.percentile.rolls import Modifier, Outcome
from sheets.models import Character, Operative

NO_DEFENCE = "none"
_PASTS: dict[str, Past] = {"armor": "armor", "cover": "cover", "both": "both", "nothing": ""}


def side_of(character: Character) -> Side:
    return Side(id=character.id, name=character.name, foe=character.is_npc, alias=character.alias)


def _is_out_of_sight(character: Character) -> bool:
    return character.hidden or (character.is_npc and not character.in_scene)


class Attack:
    """One step of an attack. `played` is the character for whom this request's dice are thrown."""

    def __init__(
        self, draft: Draft, fact: Fought, played: str = "", last: Entry | None = None, secret: bool = False
    ) -> None:
        self.draft, self.fact, self._played, self._last, self._secret = draft, fact, played, last, secret
        self.unprompted = False  # nobody asked for this step, so nobody stands by to type dice
        self._modifier = Modifier(0)  # to the played character's defence
        sides = [fact.attacker.id, *(exchange.target.id for exchange in fact.exchanges)]
        self._characters = draft.campaign.characters.select_related("operative", "seat").in_bulk(sides)

    @classmethod
    def resumed(cls, draft: Draft, last: Entry, played: str = "") -> "Attack":
        fact = Fought.model_validate(last.data | {"throws": []})
        return cls(draft, fact, played, last, secret=last.secret and not last.revealed)

    def add_target(self, target: Character) -> None:
        if any(exchange.target.id == target.id for exchange in self.fact.exchanges):
            raise Refused(_("%(name)s has already taken that hit.") % {"name": target.name})
        self._characters[target.id] = target
        surprised = self.fact.surprise or target.operative.surprised
        stage = Stage.HOLD if self.fact.manner == "escape" else Stage.DEFENCE
        self.fact.exchanges.append(Exchange(target=self._as_known(target), stage=stage, surprised=surprised))

    def _as_known(self, target: Character) -> Side:
        """Out of sight they may have been given a name that the table has yet to hear."""
        side = side_of(target)
        if target.id == self.fact.attacker.id:
            return self.fact.attacker.model_copy()
        if not self._holds_unseen(target):
            return side
        steps = standing_about(target.id).filter(kind=Fought.KIND, secret=False)
        pin = steps.filter(data__manner="pin", data__attacker__id=target.id).last()
        return Side.model_validate(pin.data["attacker"]) if pin else side.model_copy(update={"alias": ""})

    def _holds_unseen(self, character: Character) -> bool:
        """An escape has its holder for a target without anybody's choosing them."""
        is_holder = self.fact.manner == "escape" and character.id != self.fact.attacker.id
        return is_holder and _is_out_of_sight(character)

    def let_off(self, character_id: str) -> None:
        """They have left. A blow that has already struck still does its damage."""
        for exchange in self.fact.exchanges:
            if exchange.target.id == character_id and exchange.stage in (Stage.DEFENCE, Stage.HOLD):
                exchange.stage, exchange.called_off = Stage.DONE, True

    def call_off(self) -> None:
        """It reaches nobody whom it has not struck already."""
        self.fact.open = False
        for exchange in self.fact.exchanges:
            self.let_off(exchange.target.id)

    def carry_on(self, choice: str = "") -> None:
        """`choice` is how the played character defends, or what a called shot at them gets past."""
        if self.fact.attacker.id not in self._characters:
            self.fact.open = False
        for exchange in self.fact.exchanges:
            if (target := self._characters.get(exchange.target.id)) is None:
                if exchange.stage is not Stage.DONE:
                    exchange.stage, exchange.called_off = Stage.DONE, True
                continue
            chosen = choice if target.id == self._played else ""
            if exchange.stage is Stage.DEFENCE:
                self._meet(exchange, target, chosen)
            elif exchange.stage is Stage.PAST and chosen in _PASTS:
                self.fact.past, self.fact.past_open = _PASTS[chosen], False
            if exchange.stage is Stage.PAST and not self.fact.past_open:
                exchange.stage = Stage.DAMAGE
            if exchange.stage is Stage.HOLD:
                self._hold(exchange, target)
            if exchange.stage is Stage.DAMAGE:
                self._damage(exchange, target)
            if exchange.stage is Stage.COUNTER:
                self._counter(exchange, target)

    def step(self, choice: str = "", modifier: int = 0) -> bool:
        """Carries on and records that, unless the attack has got no further since its last entry."""
        assert self._last
        self._modifier = Modifier(modifier)
        self.carry_on(choice)
        before = [each["stage"] for each in self._last.data["exchanges"]]
        closed = self._last.data.get("open") and not self.fact.open
        if [each.stage for each in self.fact.exchanges] == before and not closed:
            return False
        self.record()
        return True

    def _dice_of(self, side: Side) -> Dice | None:
        """None where somebody else is to type their own."""
        draft, character = self.draft, self._characters.get(side.id)
        if character is None:
            return draft.app_dice()
        if side.id == self._played or self._secret:
            roller = draft.seat
        else:
            roller = character.seat or Seat.objects.get(campaign=draft.campaign, role=Role.GM)
        if roller.id == draft.seat.id and not self.unprompted:
            return draft.dice
        return None if roller.own_dice else draft.app_dice()

    def _throw(self, character: Character, arm: armed.Arm, dice: Dice, *more: Modifier) -> Throw:
        own, self.draft.dice = self.draft.dice, dice
        try:
            thrown = throw(self.draft, character, arm.chance, [*arm.modifiers, *more])
        finally:
            self.draft.dice = own
        self.fact.throws.append(thrown)
        return thrown

    def _meet(self, exchange: Exchange, target: Character, choice: str) -> None:
        if self.fact.thrown is None:
            exchange.hits, exchange.stage = True, Stage.DAMAGE
            return
        defender = Defender(target, self.fact, exchange)
        if defender.choices and not choice:
            return
        weapon = choice
        if arm := defender.choices.get(choice):
            guard = Guard.DODGE if arm is defender.dodge else Guard.FIGHT_BACK
            thrown = self._throw(target, arm, self.draft.dice, self._modifier)
            defender.stance.spend(self.draft, guard.value, thrown, choice)
            exchange.defence = Defence(guard=guard, die=thrown.die, outcome=thrown.outcome, thrown=thrown)
        elif choice not in ("", NO_DEFENCE):
            raise Refused(_("%(name)s can no longer defend in that way.") % {"name": target.name})
        elif move := defender.standing:
            weapon = move.weapon
            exchange.defence = Defence(guard=Guard(move.kind), die=move.die, outcome=Outcome(move.outcome))
        self._clash(exchange, defender, weapon)

    def _outcome(self, exchange: Exchange, may_strike_back: bool = False) -> fights.Clash:
        assert self.fact.thrown
        defence = exchange.defence
        opposing = (defence.die, defence.outcome) if defence else None
        return fights.clash((self.fact.thrown.die, self.fact.thrown.outcome), opposing, may_strike_back)

    def _clash(self, exchange: Exchange, defender: Defender, weapon: str) -> None:
        target, stance = defender.character, defender.stance
        fights_back = exchange.defence is not None and exchange.defence.guard is Guard.FIGHT_BACK
        result = self._outcome(exchange, fights_back and not stance.did(Move.Kind.STRUCK_BACK))
        exchange.hits, exchange.stage = result.hits, Stage.DONE
        if result.hits and self.fact.manner == "pin":
            self._pin(exchange, target)
        elif result.hits and self.fact.manner == "disarm":
            if held := armed.in_hand(target, stance.last_weapon):
                self.draft.set(held, dropped=True)
                exchange.dropped = held.name
        elif result.hits and self.fact.harm and self.fact.harm.hurts:
            # The GM is asked whatever the target wears, so that the wait tells nothing of it.
            exchange.stage = Stage.PAST if self.fact.past_open else Stage.DAMAGE
        elif result.strikes_back:
            arms = sorted(armed.hand_to_hand(target), key=lambda arm: arm.key != weapon)
            if arms and arms[0].weapon and (harm := armed.harm_of(target, arms[0].weapon)).hurts:
                stance.spend(self.draft, Move.Kind.STRUCK_BACK.value)
                exchange.counter, exchange.stage = harm, Stage.COUNTER

    def _pin(self, exchange: Exchange, target: Character) -> None:
        """Whoever fell while the defence was awaited holds nobody."""
        holder = self._characters.get(self.fact.attacker.id)
        exchange.hits = holder is not None and condition_of(holder).can(Activity.ACT)
        if exchange.hits:
            self.draft.set(target.operative, pinned=True, pinned_by=self.fact.attacker.id)
            let_go(self.draft, [target])

    def _hold(self, exchange: Exchange, holder: Character) -> None:
        holds_on = condition_of(holder).can(Activity.ACT)
        if holds_on and (arm := armed.holding(holder)):
            if (dice := self._dice_of(exchange.target)) is None:
                return
            thrown = self._throw(holder, arm, dice)
            exchange.defence = Defence(guard=None, die=thrown.die, outcome=thrown.outcome, thrown=thrown)
        exchange.hits, exchange.stage = self._outcome(exchange).hits or not holds_on, Stage.DONE
        if exchange.hits and (escaper := self._characters.get(self.fact.attacker.id)):
            self.draft.set(escaper.operative, pinned=False, pinned_by="")

    def _damage(self, exchange: Exchange, target: Character) -> None:
        fact = self.fact
        assert fact.harm
        if fact.thrown is None:
            unopposed = fact.harm.model_copy(update={"lethality": 0})
            exchange.injury = hits.land(self.draft, target, unopposed, Hit(0, lethal=True), past="both")
        else:
            dice = EnteredDice(fact.rolled.faces) if fact.rolled else self._dice_of(fact.attacker)
            if dice is None:
                return
            critical = exchange.surprised or fact.thrown.outcome is Outcome.CRITICAL
            rolled = hits.roll(fact.harm, dice, critical)
            exchange.injury = hits.land(self.draft, target, fact.harm, rolled, critical, fact.past)
        exchange.stage = Stage.DONE

    def _counter(self, exchange: Exchange, target: Character) -> None:
        assert exchange.counter
        assert exchange.defence
        if attacker := self._characters.get(self.fact.attacker.id):
            if (dice := self._dice_of(exchange.target)) is None:
                return
            critical = exchange.defence.outcome is Outcome.CRITICAL
            exchange.counter_injury = self._strike_back(attacker, exchange.counter, dice, critical)
        exchange.stage = Stage.DONE

    def _strike_back(self, attacker: Character, harm: Harm, dice: Dice, critical: bool) -> Injury:
        return hits.land(self.draft, attacker, harm, hits.roll(harm, dice, critical), critical, "cover")

    def record(self) -> None:
        draft, fact, last = self.draft, self.fact, self._last
        characters = list(self._characters.values())
        if public := self._is_public():
            for side in fact.attacker, *(exchange.target for exchange in fact.exchanges):
                if (character := self._characters.get(side.id)) and not self._was_hidden_since(character):
                    # A foe may have been renamed since the last step, or be in no fight.
                    number = foes.show(draft, character)
                    if number or side.alias != character.alias:
                        side.number = number
                    side.name, side.alias = character.name, character.alias
            self._break_holds(characters)
        self._keep_waiting(for_gm=not public)
        draft.entry.began = last.began if last else draft.entry.id
        if last and (last.gm_undoes or last.seat_id != draft.seat.id):
            draft.leave_undo_to_gm()
        if public:
            draft.record(fact, *characters, audience=Audience.PUBLIC)
        else:
            secrecy.record_roll(draft, fact, characters, secret=True)

    def _was_hidden_since(self, character: Character) -> bool:
        """They left the table's sight after it saw this attack or pin, which goes on under their old name."""
        last = self._last
        was_seen = bool(last and not self._secret and character.id in last.names)
        return (was_seen and _is_out_of_sight(character)) or self._holds_unseen(character)

    def _break_holds(self, characters: Sequence[Character]) -> None:
        """In the attack's own entry where all may read it, so that its maker can still undo the whole."""
        if any(each.injury or each.counter_injury for each in self.fact.exchanges):
            conditions = conditions_of(characters)
            unable = [each for each in characters if not conditions[each.id].can(Activity.ACT)]
            let_go(self.draft, unable)

    def _is_public(self) -> bool:
        """What befalls an Operative is no secret, nor is a fight between foes that the table can see."""
        attacker, targets = self.fact.attacker, [exchange.target for exchange in self.fact.exchanges]
        if not all(target.foe for target in targets) or (self._last and not self._secret):
            return True
        if not attacker.foe:
            return not self._secret
        in_sight = [each for each in self._characters.values() if foes.is_seen(each)]
        return bool(targets) and len(in_sight) == len({attacker.id, *(each.id for each in targets)})

    def _awaited(self, for_gm: bool) -> Iterator[tuple[str, bool]]:
        """Each character's id, and whether only the GM is asked for them."""
        attacker = self.fact.attacker.id
        if self.fact.open:
            yield attacker, True
        for exchange in self.fact.exchanges:
            if exchange.stage is Stage.PAST:
                yield exchange.target.id, True
            elif exchange.stage is Stage.DAMAGE:
                yield attacker, for_gm
            elif exchange.stage is not Stage.DONE:
                yield exchange.target.id, for_gm

    def _keep_waiting(self, for_gm: bool) -> None:
        awaited = dict.fromkeys(self._awaited(for_gm))
        earlier = WaitingAttack.objects.filter(entry=self._last) if self._last else ()
        for row in earlier:
            if (row.character_id, row.for_gm) in awaited:
                del awaited[row.character_id, row.for_gm]
                self.draft.set(row, entry_id=self.draft.entry.id)
            else:
                self.draft.remove(row)
        entry = self.draft.entry
        self.draft.add(*(WaitingAttack(character_id=each, entry=entry, for_gm=gm) for each, gm in awaited))


def waiting_attack(draft: Draft, character: Character, waiting_id: str) -> WaitingAttack:
    found = WaitingAttack.objects.filter(id=waiting_id, character=character).select_related("entry").first()
    if found is None or (found.for_gm and not draft.viewer.is_gm):
        raise Refused(_("That attack has been settled already."))
    return found


def answer(draft: Draft, waiting: WaitingAttack, choice: str, modifier: int = 0) -> None:
    """A defence, or dice that were awaited. One defence may settle other attacks that wait on the same."""
    if Attack.resumed(draft, waiting.entry, waiting.character_id).step(choice, modifier):
        others = WaitingAttack.objects.filter(character=waiting.character_id).exclude(id=waiting.id)
        for other in others.order_by("entry__seq").values_list("id", flat=True):
            draft.then(partial(_settle, waiting_id=other, cause=draft.entry))


def _settle(draft: Draft, waiting_id: str, cause: Entry) -> None:
    for waiting in WaitingAttack.objects.filter(id=waiting_id).select_related("entry"):
        follow(draft, cause)
        Attack.resumed(draft, waiting.entry).step()


def stop_waiting(
    draft: Draft, waiting_id: str, cause: Entry, has_left: bool = False, fight_is_over: bool = False
) -> None:
    """It is called off for one who has left, or for all. One who has fallen meets it undefended.

    If the cause was a slip and is undone, the attack waits again.
    """
    for waiting in WaitingAttack.objects.filter(id=waiting_id).select_related("entry"):
        draft.act_as_gm()
        follow(draft, cause)
        attack = Attack.resumed(draft, waiting.entry)
        attack.unprompted = True
        if fight_is_over:
            attack.call_off()
        elif has_left:
            attack.let_off(waiting.character_id)
        attack.step()


def defend_with_skill(draft: Draft, character: Character, key: str, modifier: int) -> bool:
    """Answers the attack that has waited longest of those which that skill can meet, if there is one."""
    rows = WaitingAttack.objects.filter(character=character).select_related("entry").order_by("entry__seq")
    if not draft.viewer.is_gm:
        rows = rows.filter(for_gm=False)
    for waiting in filter(partial(_tap_knew_of, draft), rows):
        attack = Fought.model_validate(waiting.entry.data)
        for exchange in attack.exchanges:
            asked = exchange.target.id == character.id and exchange.stage is Stage.DEFENCE
            if asked and (arm := Defender(character, attack, exchange).using(key)):
                answer(draft, waiting, arm.key, modifier)
                return True
    return False


def _tap_knew_of(draft: Draft, waiting: WaitingAttack) -> bool:
    """An attack on several may have taken further steps since the tap, for the others."""
    if draft.corrects:
        return draft.redoes(waiting)
    last = waiting.entry
    if last.created <= draft.made:
        return True
    earlier = draft.campaign.entries.filter(kind=last.kind, began=last.began, created__lte=draft.made)
    attacks = (Fought.model_validate(step.data) for step in earlier.filter(undone=False))
    return any(each.target.id == waiting.character_id for attack in attacks for each in attack.exchanges)


def pick(draft: Draft, waiting: WaitingAttack, target: Character | None) -> None:
    """The GM says whom a hit reaches or, with no target, that it reaches nobody more."""
    attack = Attack.resumed(draft, waiting.entry)
    if not attack.fact.open:
        raise Refused(_("That attack has been settled already."))
    attack.fact.open = bool(target and attack.fact.harm and attack.fact.harm.area)
    if target:
        attack.add_target(target)
        attack.carry_on()
    attack.record()


def go_on_without(draft: Draft, deleted: Sequence[Character]) -> None:
    """Call it before they are removed. Nothing is left waiting for them, and nobody pinned by them."""
    rows = WaitingAttack.objects.filter(character__in=deleted).select_related("entry").order_by("entry__seq")
    for last in dict.fromkeys(row.entry for row in rows):
        draft.then(partial(_go_on, last=last))
    holders = set(
        Operative.objects.filter(character__campaign=draft.campaign).values_list("pinned_by", flat=True)
    )
    for character in deleted:
        if character.id in holders:
            then_let_go_if_unable(draft, character)


def _go_on(draft: Draft, last: Entry) -> None:
    attack = Attack.resumed(draft, last)
    attack.carry_on()
    attack.record()


def drop_overtaken(draft: Draft) -> None:
    """Undoing a deletion brings back what waited for the deleted, though that attack has gone on since."""
    restored = [
        change["id"] for change in changes_to(WaitingAttack, draft.entry.changes, "") if change["after"]
    ]
    for row in WaitingAttack.objects.filter(id__in=restored).select_related("entry"):
        if standing_after(row.entry).filter(began=row.entry.began).exists():
            draft.remove(row)
