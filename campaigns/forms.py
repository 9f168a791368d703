"""Form fields that take input as people type it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from campaigns.models.row import NAME_LENGTH
from rules.errors import Refused
from rules.merging import merge
from rules.text import tidy, whole_number

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words


class LineField(forms.CharField):
    """One line of text, with its spacing tidied."""

    def __init__(self, max_length: int = NAME_LENGTH, **options: Any) -> None:
        messages = {
            "required": gettext_lazy("This cannot be empty."),
            "max_length": gettext_lazy("Use at most %(limit_value)d characters."),
        }
        super().__init__(max_length=max_length, error_messages=messages, **options)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class TextField(LineField):
    def __init__(self, max_length: int, **options: Any) -> None:
        super().__init__(max_length, required=False, strip=False, **options)

    def to_python(self, value: Any) -> str:
        return str(value or "").replace("\r\n", "\n")


class NumberField(forms.Field):
    """Takes "40", " 40 " and "40%". With a `default` it may be left empty."""

    def __init__(self, lowest: int, highest: int, default: int | None = None, required: bool = True) -> None:
        super().__init__(required=False)
        self.bounds, self.default = (lowest, highest), default
        self.may_be_empty = default is not None or not required

    def to_python(self, value: Any) -> int | None:
        if self.may_be_empty and not str(value or "").strip():
            return self.default
        try:
            return whole_number(str(value or ""), *self.bounds)
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class NotationField(LineField):
    """Such as dice. It may be left empty, and is kept as `parse` would write it."""

    def __init__(self, parse: Callable[[str], object]) -> None:
        super().__init__(required=False)
        self.parse = parse

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        try:
            return text and str(self.parse(text))
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class ListField(forms.Field):
    """Every value sent under one name, such as the ticked characters."""

    widget = forms.MultipleHiddenInput

    def __init__(self, if_empty: "Words" = "") -> None:
        super().__init__(required=bool(if_empty), error_messages={"required": if_empty})


def flag() -> forms.BooleanField:
    return forms.BooleanField(required=False)


def cleaned(form_class: type[forms.Form], data: QueryDict) -> dict[str, Any]:
    """The form's values, or a refusal that names the first wrong field."""
    form = form_class(data)
    for name, errors in form.errors.items():
        raise Refused(str(errors[0]), name)
    return form.cleaned_data


def one_field(field: forms.Field, data: Mapping[str, Any], name: str = "value") -> Any:
    try:
        return field.clean(field.widget.value_from_datadict(data, {}, name))
    except forms.ValidationError as error:
        raise Refused(error.messages[0], name) from None


def edited_value(field: forms.Field, data: QueryDict, stored: Any, name: str = "value") -> Any:
    """As `one_field`, but the text of a `data-merges` box is merged with what others saved meanwhile."""
    value = one_field(field, data, name)
    if not isinstance(field, TextField) or "base" not in data:
        return value
    merged = merge(one_field(field, data, "base"), value, stored)
    return one_field(field, {name: merged.whole}, name)
