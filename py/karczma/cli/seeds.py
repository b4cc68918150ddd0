"""`--seed`, for the commands that roll."""

import secrets

from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.errors import Refusal


def seed_of(option: str | None) -> str:
    """A fresh one if none was given."""
    seed = (option or "").strip() or secrets.token_hex(8)
    if len(seed) > MAX_SEED_LENGTH:
        raise Refusal("input.too_long", field="--seed", limit=MAX_SEED_LENGTH)
    return seed
