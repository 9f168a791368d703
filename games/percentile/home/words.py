"""What each pursuit is called, and what it promises."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from rules.percentile.home import Pursuit

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words


@dataclass(frozen=True)
class Wording:
    name: "Words"
    test: "Words"
    gain: "Words"
    cost: "Words"
    in_full: "Words"
    cause: "Words"  # beside a Bond that it changed


WORDING = {
    Pursuit.BOND: Wording(
        _("Time with a Bond"),
        _("SAN"),
        _("The Bond +1D6"),
        _("costs nothing"),
        _(
            "The Bond gains 1D6 on a success, up to your CHA, and 1 on a failure. "
            "A critical also gives 1 SAN. A fumble takes 1D4 from the Bond, and 1 SAN."
        ),
        _("time together"),
    ),
    Pursuit.ALONE: Wording(
        _("Time alone"),
        _("SAN"),
        _("SAN +1D4"),
        _("a Bond −1"),
        _("You regain 1D4 SAN on a success, 4 on a critical and 1 on a failure. A fumble takes 1D4."),
        _("time alone"),
    ),
    Pursuit.NEW_BOND: Wording(
        _("A new Bond"),
        _("CHA × 5"),
        _("A Bond at half CHA"),
        _("a Bond −1 if it works"),
        _("On a success you gain a Bond at half your CHA, rounded up. Otherwise nothing comes of it."),
        _("someone new"),
    ),
    Pursuit.TRUTHFUL: Wording(
        _("Therapy, truthful"),
        _("Luck, or the therapist’s skill"),
        _("SAN +1D6, perhaps a cure"),
        _("a Bond −1"),
        _(
            "You regain 1D6 SAN on a success and 1 on a failure. "
            "A critical gives 6 and cures a disorder. A fumble takes 1."
        ),
        _("therapy"),
    ),
    Pursuit.GUARDED: Wording(
        _("Therapy, guarded"),
        _("Luck, or the therapist’s skill"),
        _("SAN +1D4, perhaps a cure"),
        _("a Bond −1"),
        _(
            "You regain 1D4 SAN on a success and none on a failure. "
            "A critical gives 4 and cures a disorder. A fumble takes 1."
        ),
        _("therapy"),
    ),
    Pursuit.MOTIVATION: Wording(
        _("A motivation"),
        _("SAN"),
        _("SAN +1"),
        _("a Bond −1 if it works"),
        _("You regain 1 SAN on a success, 1D4 on a critical and none on a failure. A fumble takes 1."),
        _("a motivation"),
    ),
    Pursuit.TRAINING: Wording(
        _("Training"),
        _("Fail to gain"),
        _("Two skills +3D6, or stats +1"),
        _("a Bond −1 for each gain"),
        _(
            "Each is tested, and you learn by failing: a skill gains 3D6, up to 99, "
            "and a stat 1, up to 18. A skill at 0 gains with no test."
        ),
        _("training"),
    ),
    Pursuit.SPECIAL_TRAINING: Wording(
        _("Special training"),
        _("No roll"),
        _("One new kind"),
        _("a Bond −1"),
        _("You learn something that takes instruction, such as parachuting or lockpicks."),
        _("training"),
    ),
    Pursuit.OLD_CASE: Wording(
        _("An old case"),
        _("Criminology or Occult"),
        _("Perhaps a clue; SAN 1D6−3"),
        _("a Bond −1"),
        _(
            "The test is secret, and the Administrator tells you what you find. "
            "Whatever it is, your SAN changes by 1D6−3."
        ),
        _("an old case"),
    ),
    Pursuit.TOME: Wording(
        _("Studying a tome"),
        _("No roll"),
        _("What it teaches, at its price"),
        _("a Bond −1D4"),
        _("You read it to the end. You learn what it teaches, and what it costs, only then."),
        _("a tome"),
    ),
}
