"""Playing one pursuit: its test, what it gives, and what it costs a Bond."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Audience
from games.percentile.home import scenes
from games.percentile.home.facts import HOME, Inquiry, Pursued
from games.percentile.lore import using
from games.percentile.lore.facts import Study
from games.percentile.lore.reckoning import Reckoning, plain_throw
from games.percentile.operatives import lists
from games.percentile.operatives.editing import change_stat, stats_of
from games.percentile.skills import chances, ratings
from games.percentile.skills.chances import Chance
from rolls import secrecy
from rolls.rerolls import repeats_undone_roll
from rules.errors import Refused
from rules.percentile import bonds, home
from rules.percentile.conditions import RollKind
from rules.percentile.home import Pursuit
from rules.percentile.skills import HIGHEST_RATING
from rules.percentile.stats import STATS
from sheets.models import Bond, Character, Disorder, LoreKind


@dataclass(frozen=True)
class Choice:
    """All that the player decides before the roll. Each pursuit reads only its own part."""

    pursuit: Pursuit
    bond: str = ""
    story: str = ""
    name: str = ""  # of a new Bond, or of special training
    uses: str = ""  # the stat or skill of special training, or the skill for an old case
    therapist: int | None = None
    disbelieved: bool = False
    disorder: str = ""
    first: str = ""
    second: str = ""
    tome: str = ""


def chance_of(character: Character, pursuit: Pursuit, therapist: int | None = None) -> Chance | None:
    """For a pursuit that one open test decides. None if the sheet lacks what it tests."""
    if pursuit in (Pursuit.TRUTHFUL, Pursuit.GUARDED):
        if therapist:
            return Chance(chances.THERAPIST, "Therapist", RollKind.LUCK, therapist)
        return chances.held(character, chances.LUCK)
    return chances.held(character, "CHA" if pursuit is Pursuit.NEW_BOND else chances.SAN)


def play(draft: Draft, character: Character, choice: Choice) -> None:
    scenes.use_scene(draft, character)
    scene = _Scene(draft, character, choice)
    scene.play()
    fact = Pursued(
        pursuit=choice.pursuit,
        story=choice.story,
        again=repeats_undone_roll(draft, character, HOME, Audience.PUBLIC),
        san_ceiling=scene.san_ceiling,
        inquiry=scene.inquiry,
        study=scene.study,
        **scene.reckoning.as_fields(),
    )
    secrecy.record_roll(draft, fact, [character], False)


class _Scene:
    def __init__(self, draft: Draft, character: Character, choice: Choice) -> None:
        self.draft, self.character, self.choice = draft, character, choice
        self.reckoning = Reckoning(draft, character)
        self.bond = self._chosen_bond()
        self.san_ceiling: int | None = None
        self.inquiry: Inquiry | None = None
        self.study: Study | None = None

    def _chosen_bond(self) -> Bond | None:
        """None where no Bond is left, and then nothing is paid."""
        living = {bond.id: bond for bond in self.character.bonds.filter(score__gt=0)}
        if self.choice.bond not in living and (living or self.choice.pursuit is Pursuit.BOND):
            raise Refused(_("Choose a Bond that is not broken."))
        return living.get(self.choice.bond)

    def play(self) -> None:
        match self.choice.pursuit:
            case Pursuit.TRAINING:
                cost = self._train()
            case Pursuit.SPECIAL_TRAINING:
                cost = self._train_specially()
            case Pursuit.OLD_CASE:
                cost = self._reopen_case()
            case Pursuit.TOME:
                cost = self._study()
            case _:
                cost = self._by_the_table()
        self._change_bond(-cost)

    def _by_the_table(self) -> int:
        choice = self.choice
        chance = chance_of(self.character, choice.pursuit, choice.therapist)
        if chance is None:
            raise Refused(_("%(name)s’s sheet lacks what that tests.") % {"name": self.character.name})
        if choice.pursuit is Pursuit.NEW_BOND and not choice.name:
            raise Refused(_("Say who the new Bond is."), "name")
        disbelieved = choice.disbelieved and choice.pursuit is Pursuit.TRUTHFUL
        outcome = self.reckoning.test(chance, [home.DISBELIEVED] if disbelieved else [])
        result = home.RESULTS[choice.pursuit][outcome]
        sign, dice = home.amount_of(result.bond)
        self._change_bond(sign * self.reckoning.roll(dice, _("Bond gained") if sign > 0 else _("Bond lost")))
        sign, dice = home.amount_of(result.san)
        purpose = _("SAN regained") if sign > 0 else _("SAN lost")
        self._change_san(sign * self.reckoning.roll(dice, purpose, of_san=True))
        if result.cures and (disorder := self._treated()):
            self.draft.set(disorder, cured=True)
        if result.new_bond:
            score = bonds.new_score(stats_of(self.character)["CHA"])
            lists.append(self.draft, self.character, "bonds", name=choice.name, score=score)
        return result.cost

    def _treated(self) -> Disorder | None:
        uncured = self.character.disorders.filter(cured=False)
        return uncured.filter(id=self.choice.disorder).first() or uncured.first()

    def _train(self) -> int:
        keys = list(filter(None, [self.choice.first, self.choice.second]))
        if not keys:
            raise Refused(_("Choose what to train in."), "first")
        if len(set(keys)) < len(keys):
            raise Refused(_("Choose two different things to train in."), "second")
        stats = stats_of(self.character)
        trained = [chances.find(self.character, key) for key in keys]
        for chance in trained:
            is_trainable = chance.key in stats or (chance.rating and chance.rating.key == chance.key)
            if not is_trainable or not home.can_train(chance.key, stats.get(chance.key, chance.base)):
                raise Refused(_("Training cannot raise %(what)s.") % {"what": chance.label})
        return sum(self._train_in(chance) for chance in trained)

    def _train_in(self, chance: Chance) -> bool:
        """Whether it gained."""
        if chance.base and self.reckoning.test(chance).succeeded:
            return False
        if chance.key in STATS:
            change_stat(self.draft, self.character, chance.key, stats_of(self.character)[chance.key] + 1)
        elif rating := chance.rating:
            gain = self.reckoning.roll(home.SKILL_GAIN, _("%(skill)s gained") % {"skill": chance.label})
            ratings.change_rating(
                self.draft, self.character, rating, min(rating.value + gain, HIGHEST_RATING)
            )
        return True

    def _train_specially(self) -> int:
        if not self.choice.name:
            raise Refused(_("Say what the training is."), "name")
        ratings.add_training(self.draft, self.character, self.choice.name, self.choice.uses)
        return 1

    def _reopen_case(self) -> int:
        if self.choice.uses not in home.CASE_SKILLS:
            raise Refused(_("An old case takes Criminology or Occult."), "uses")
        chance = chances.usable(self.character, self.choice.uses)
        thrown = plain_throw(self.draft, self.character, chance, dice=self.reckoning.dice(secret=True))
        self.inquiry = Inquiry(throw=thrown, clue=home.clue_from(thrown.outcome))
        self._change_san(self.reckoning.roll(home.CASE_SAN, _("SAN changes by 1D6−3"), of_san=True))
        if self.draft.campaign.hide_sanity:  # a missing Undo would tell of a loss
            self.draft.leave_undo_to_gm()
        return 1

    def _study(self) -> int:
        held = self.character.lore.filter(id=self.choice.tome, lore__kind=LoreKind.TOME, gone=False).first()
        if held is None:
            raise Refused(_("Choose a tome that %(name)s holds.") % {"name": self.character.name}, "tome")
        self.study = using.absorb(self.reckoning, held)
        return self.reckoning.roll(home.STUDY_COST, _("Bond lost")) if self.bond else 0

    def _change_bond(self, change: int) -> None:
        if self.bond and change:
            lists.shift_bond(self.draft, self.character, self.bond, change)

    def _change_san(self, change: int) -> None:
        san = self.character.resources.filter(name="SAN").first()
        if san is None:
            return
        if change <= 0:
            self.reckoning.lose_san(-change)
            return
        power = stats_of(self.character).get("POW", 0)
        after = home.san_after_gain(san.current, change, power, san.maximum)
        if after < san.current + change:
            self.san_ceiling = home.san_ceiling(power, san.maximum)
        self.draft.set(san, current=after)
