"""Any character as a fighter: a hero, a monster or one that was typed in."""

from karczma.characters.book.races import race_rules
from karczma.characters.character import Character
from karczma.characters.figures.combat import combat_of, shield_of, skin_of
from karczma.characters.gear.manoeuvres import manoeuvres
from karczma.characters.gear.wearing import worn_effects
from karczma.characters.magic.reading import known_to
from karczma.characters.nature import Nature
from karczma.characters.skills.table import known_skills
from karczma.characters.skills.trials import SECOND_SAVES
from karczma.characters.templates import ATTRIBUTES
from karczma.fight.attacks import attacks_of
from karczma.fight.bestiary import abilities, tables
from karczma.fight.experience import printed_worth, worth
from karczma.fight.fighters import RESISTANCES, Fighter, Origin
from karczma.fight.printed import as_printed
from karczma.fight.wards import Wards

ARCHER = "archer"
MONSTER = "monster:"
SEGMENTS_A_METRE = 2
BUCKLER = "Puklerz"
BRAVERY = "Odporność na strach"
NIGHT_SIGHT = frozenset(("Infrawizja", "Widzenie w ciemnościach"))
# KG 61: the skills that add to wounds.
HEAVY_BLOWS = frozenset(
    ("Zamaszysty atak", "Zamaszyste cięcie", "Straszliwe cięcie", "Morderczy cios", "Przetrącenie", "Furia")
)


def fighter_of(character: Character, name: str = "") -> Fighter:
    """`name` is for one who has none of their own."""
    line, gear, skills = combat_of(character), character.gear, known_skills(character.build)
    attacks, stats, (race, careers, rules) = attacks_of(character, line), character.figures(), character.build
    figures = dict(zip((*ATTRIBUTES, *RESISTANCES), (*stats.attributes, *stats.resistances), strict=True))
    worn = [piece for piece in (gear.armour, shield_of(character), skin_of(character)) if piece]
    is_covered = gear.armour and worn_effects(character.build, gear)
    fighter = Fighter(
        character.person.name or name,
        max(1, figures["ŻYW"]),
        max(0, line.speed),
        attacks,
        line.near,
        line.far,
        dict(line.absorb),
        line.shield_defence,
        line.armour_defence,
        figures,
        level=character.build.level,
        second_saves=frozenset(figure for figure, skill in SECOND_SAVES.items() if skill in skills),
        known_spells=tuple([known_to(character, spell) for spell in character.known_spells]),
        origin=Origin(
            race=race.kin if race else "",
            sex=character.person.sex,
            professions=tuple(career.profession.origin for career in careers),
        ),
        wards=Wards(cover=gear.armour.cover if gear.armour and is_covered else 1, brave=BRAVERY in skills),
        manoeuvres=manoeuvres(skills, character.training, attacks[0].parry, line.shield_defence),
        dexterity=line.dexterity,
        step=SEGMENTS_A_METRE * max((piece.speed_divisor for piece in worn), default=1),
        height=character.person.height,
        infravision=not NIGHT_SIGHT.isdisjoint(skills)
        or bool(race and race_rules(race.kin, rules.book).infravision),
        one_parry_shield=gear.shield is not None and gear.shield.name == BUCKLER,
        role=character.role,
        rounds_up=rules.round_up,
    )
    fighter = as_printed(fighter, character)
    if character.nature:
        return _monster(fighter, character, character.nature)
    return fighter._replace(worth=worth(fighter, len(HEAVY_BLOWS.intersection(skills))))


def _monster(fighter: Fighter, character: Character, nature: Nature) -> Fighter:
    stature = abilities.Stature(fighter.level, fighter.life, fighter.figures["PR"])
    powers, wards = abilities.powers_of(nature, stature), abilities.wards_of(nature, stature)
    names = {*(power.name for power in powers), *known_skills(character.build)}
    fighter = fighter._replace(
        name=fighter.name or (character.build.race.name if character.build.race else ""),
        unliving=abilities.has_no_agony(nature),
        origin=fighter.origin._replace(
            race=MONSTER + nature.creature, professions=(nature.template,) if nature.template else ()
        ),
        wards=wards._replace(cover=fighter.wards.cover, brave=wards.brave or fighter.wards.brave),
        powers=powers,
        role=fighter.role or monster_role(character, nature),
        infravision=abilities.has_no_agony(nature) or not NIGHT_SIGHT.isdisjoint(names),
    )
    if nature.worth:
        return fighter._replace(worth=printed_worth(nature.worth, fighter.level))
    # The undead have a price of their own on each power.
    heavy_blows = 0 if nature.unliving else len(HEAVY_BLOWS & names)
    return fighter._replace(worth=max(0, worth(fighter, heavy_blows) + abilities.powers_worth(nature)))


def monster_role(character: Character, nature: Nature) -> str:
    """The id of its profession, unless all of its kind have that one; or else whether it shoots."""
    source = tables.sources().get(nature.creature)
    usual = tables.usual_profession(source.fields.get("profession", "") if source else "")
    own = next((career.profession.origin for career in character.build.careers), "")
    launcher = character.gear.ranged
    return own if own != usual else ARCHER if launcher and launcher.is_shot else ""
