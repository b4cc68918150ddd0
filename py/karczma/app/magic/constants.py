"""The choices in the form of a user's own spell."""

from typing import get_args

from karczma.characters.magic import forms

AREA_UNITS = get_args(forms.AreaUnit)
TIME_UNITS = get_args(forms.TimeUnit)
ON_SAVE = tuple(forms.SAVE_DIVISORS)
WHOM = get_args(forms.Only)
MAX_CHANGES = forms.MAX_CHANGES
