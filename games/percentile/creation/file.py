"""A finished Operative as a character file, the form in which every character enters a campaign."""

from django.utils.translation import gettext as _

from games.percentile.files.schema import OperativeFile
from games.percentile.operatives.lists import bare_hands, listed_weapon
from rules.errors import Refused
from rules.percentile.creation import NewOperative
from sheets.files.parts import NAME_LENGTH


def operative_file(operative: NewOperative) -> OperativeFile:
    for name in operative.ratings:
        if len(name) > NAME_LENGTH:
            raise Refused(
                _("Shorten the type of %(name)s: a skill’s name has at most %(most)s characters.")
                % {"name": name, "most": NAME_LENGTH}
            )
    listed = {
        "skills": [{"name": name, "rating": rating} for name, rating in operative.ratings.items()],
        "bonds": [{"name": name, "score": score} for name, score in operative.bonds],
        "motivations": [{"name": name} for name in operative.motivations],
        "training": [{"name": name, "uses": uses} for name, uses in operative.training.items()],
        "weapons": [*map(listed_weapon, operative.kit.weapons), bare_hands()],
        "armor": [{"name": armor.name, "rating": armor.rating} for armor in operative.kit.armor],
        "gear": [{"name": name} for name in operative.kit.gear],
    }
    shared = {field: value for field, value in vars(operative).items() if field in OperativeFile.model_fields}
    return OperativeFile.model_validate(shared | operative.details | listed)
