"""Showing handouts and taking them back. Where `characters` is None, it is for everyone."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from campaigns.journal.draft import Draft
from campaigns.models import Handout
from rules.blackouts import Passage
from rules.errors import Refused
from screens.case.copies import Copy, Reader, passages_of
from screens.case.telling import telling
from sheets.models import Character, Lift, Showing

Characters = Sequence[Character] | None


def show(draft: Draft, handout: Handout, characters: Characters = None) -> None:
    with telling(draft, handout, "shown"):
        _show(draft, handout, characters)


def share(draft: Draft, handout: Handout, character: Character) -> None:
    """A player shows theirs to the others. What was lifted for them alone stays so."""
    with telling(draft, handout, "shared"):
        _show(draft, handout, None, shared_by=character.name)


def take_back(draft: Draft, handout: Handout, characters: Characters = None) -> None:
    showings = handout.showings.all()
    if characters is not None:
        if any(showing.to_everyone for showing in showings):
            raise Refused(_("Everyone has that by now. Take it back from everyone."))
        showings = showings.filter(character__in=characters)
    with telling(draft, handout, "taken-back"):
        draft.remove(*showings)


def put_on_tv(draft: Draft, handout: Handout) -> None:
    on_tv = list(Reader(tv=True).showings(draft.campaign))
    if on_tv and on_tv[0].handout_id == handout.id:
        return
    with telling(draft, handout, "on-tv"):
        draft.remove(*on_tv)
        draft.add(Showing(on_tv=True, **_now(draft, handout)))


def take_off_tv(draft: Draft, handout: Handout) -> None:
    with telling(draft, handout, "off-tv"):
        draft.remove(*handout.showings.filter(on_tv=True))


def passage_of(handout: Handout, key: str) -> Passage:
    for passage in passages_of(handout):
        if passage.key == key:
            return passage
    raise Refused(_("That passage has been reworded. Look again."))


def lift(draft: Draft, handout: Handout, passage: Passage, characters: Characters = None) -> None:
    with telling(draft, handout, "lifted"):
        _lift(draft, handout, passage, characters)


def black_out(draft: Draft, handout: Handout, passage: Passage, characters: Characters = None) -> None:
    lifts = handout.lifts.filter(passage=passage.key)
    if characters is not None:
        if lifts.filter(character=None).exists():
            raise Refused(_("Everyone can read that by now. Black it out for everyone."))
        lifts = lifts.filter(character__in=characters)
    with telling(draft, handout, "blacked-out"):
        draft.remove(*lifts)


def hand_to_finders(
    draft: Draft, handout: Handout, passage: Passage | None, finders: Sequence[Character]
) -> None:
    """Whoever finds a passage has the handout around it too."""
    all_had_it = all(Copy.of(handout, Reader.playing(each)) for each in finders)
    with telling(draft, handout, "lifted" if all_had_it else "shown"):
        if passage:
            _lift(draft, handout, passage, finders)
        _show(draft, handout, finders)


def _now(draft: Draft, handout: Handout) -> dict[str, Any]:
    return {"campaign": draft.campaign, "handout": handout, "session": draft.campaign.session_number}


def _readers(characters: Characters) -> dict[Character | None, Reader]:
    if characters is None:
        return {None: Reader()}
    return {character: Reader.playing(character) for character in characters}


def _show(draft: Draft, handout: Handout, characters: Characters, shared_by: str = "") -> None:
    showings = list(handout.showings.all())
    for character, reader in _readers(characters).items():
        if not any(map(reader.gets, showings)):
            draft.add(Showing(character=character, shared_by=shared_by, **_now(draft, handout)))


def _lift(draft: Draft, handout: Handout, passage: Passage, characters: Characters) -> None:
    lifts = list(handout.lifts.filter(passage=passage.key))
    for character, reader in _readers(characters).items():
        if not any(map(reader.is_meant_by, lifts)):
            draft.add(Lift(character=character, passage=passage.key, **_now(draft, handout)))
