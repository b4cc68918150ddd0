"""A player's profile in the page's language."""

from karczma.characters.character import Character
from karczma.characters.effects import Effect
from karczma.characters.players.tables import ALIGNMENTS, gods, social_classes
from karczma.characters.profile import INVENTED, Feature, Profile
from karczma.characters.wording import Wording

# The targets of effects that have a message of their own. Any other is a figure, named as on the sheet.
_WORDED = (
    *("height", "mass", "delay", "movement", "hands", "food", "sleep"),
    *("vs_magic", "vs_fear", "vs_surprise", "vs_przemiany", "lawful", "good", "spells"),
    *("tests", "languages", "lifespan", "BG_melee", "hunger_days", "thirst_days", "endurance"),
    *("healing", "intuition", "CH_speaking", "crit_chance", "TR_chariot", "TR_mounted", "haggling"),
)
_SIGNS = {"*": "×", "/": "÷", "-": "−"}


def effect_words(words: Wording, effect: Effect) -> str:
    target, operator, amount = effect.target, effect.operation, effect.amount
    change = f"{amount:+}".replace("-", "−") if operator == "+" else f"{_SIGNS.get(operator, '')}{amount}"
    kind, _, subject = target.partition(":" if target.startswith("BG:") else "_")
    if target == "rank":
        return words.say("players.rank.master" if amount > 2 else "players.rank.specialist")
    if target in _WORDED:
        return words.say(f"players.effect.{target}", change=change)
    if subject and kind in ("BG", "aw", "saves"):
        return words.say(f"players.effect_of.{kind}", subject=words.name(subject), change=change)
    return f"{target}\u00a0{change}"


def feature_name(words: Wording, name: str) -> str:
    return words.say(f"players.invented.{name}") if name in INVENTED else words.name(name)


def feature_words(words: Wording, feature: Feature) -> tuple[str, str]:
    """Its name, and what it does."""
    effects = [Effect("rank", feature.rank, operation="=")] * (feature.rank > 1) + list(feature.effects)
    return feature_name(words, feature.name), ", ".join(effect_words(words, effect) for effect in effects)


def alignment_words(words: Wording, alignment: str) -> str:
    return words.say(f"players.alignment.{alignment}") if alignment in ALIGNMENTS else ""


def god_words(words: Wording, name: str) -> str:
    return words.name(name) if name in gods() else name


def class_words(words: Wording, code: str) -> str:
    if code not in social_classes():
        return ""
    title = social_classes()[code]["title"]
    name = words.say(f"players.class.{list(social_classes()).index(code)}")
    return words.say("players.titled", name=name, title=title) if title else name


def literacy(words: Wording, code: str) -> str:
    entry = social_classes().get(code)
    return words.say(f"players.literacy.{int(entry['reads']) + int(entry['writes'])}") if entry else ""


def profile_lines(character: Character, words: Wording) -> list[tuple[str, str]]:
    """For a stat block: each line's title and its text, which may be blank."""
    profile = character.profile or Profile()
    lines = {
        "alignment": alignment_words(words, profile.alignment),
        "god": god_words(words, profile.god),
        "age": words.say("players.years", count=profile.age) if profile.age else "",
        "socialClass": class_words(words, profile.social_class),
        "birthplace": words.name(profile.birthplace),
        "purse": words.money(character.purse) if character.purse else "",
    }
    for kind, features in (("flaws", profile.flaws), ("gifts", profile.gifts), ("trades", profile.trades)):
        worded = (feature_words(words, feature) for feature in features)
        lines[kind] = "; ".join(f"{name} ({effects})" if effects else name for name, effects in worded)
    return [(words.say(f"players.sheet.{name}"), text) for name, text in lines.items()]
