"""Text without its case and diacritics, for comparing names."""

import unicodedata


def fold(text: str) -> str:
    """Lower case without diacritics."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
