import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from karczma.characters.effects import Effect
from karczma.characters.players.tables import table
from karczma.characters.players.words import effect_words
from karczma.characters.wording import Wording
from karczma.errors import Refusal
from karczma.messages import LANGUAGES, catalogue, translate
from tests.app.npc.players import created, enter, named, sheet, typed
from tests.app.npc.table import keep_guards, show
from tests.characters.players.drafts import drafted
from tests.client import Client
from tests.stored import reading

STORED = Path(__file__).parents[2] / "stored/npc"
MAGE = {"race__race": "elf", "profession__profession": "mag"}
PAPER = {
    **{"name": "Borwin", "race": "krasnolud", "profession0": "wojownik", "level0": "3", "experience": "210"},
    **{"ŻYW": "150", "SF": "140", "ZR": "60", "Odp3": "77", "group0": "swords", "proficiency0": "120"},
    **{"weapon": "miecz dlugi typowy", "armour": "Kolczuga normalna", "purse": "12,5", "god": "graam"},
}


def creator(client, op, **args):
    return client.call(f"npc.players.creator.{op}", **args)


def levels(client, op, who, **args):
    return client.call(f"npc.players.levels.{op}", **who, **args)


def test_a_draft_outlasts_a_reload_with_its_mistakes(client):
    enter(client, **MAGE, faith__alignment="NN", faith__god="none", step="body", source="real")
    before = creator(client, "enter", changes={"body/height:size:k100": "120"})
    client.reload()
    assert creator(client, "show") == before
    [die] = before["rows"][0]["dice"]
    assert (die["text"], die["problem"]) == ("120", "A roll of k100 gives 1 to 100. Enter the total.")
    assert enter(client, step="fate")["step"] == "body"
    assert creator(client, "roll", step="body")["step"] == "body"
    with pytest.raises(Refusal, match="unfinished"):
        creator(client, "finish")


def test_rolling_keeps_real_dice_and_rolling_again_can_be_undone(client):
    enter(client, **MAGE, faith__alignment="NN", faith__god="none", step="body")
    creator(client, "enter", changes={"body/height:size:k100": "47"})
    rolled = creator(client, "roll", step="body")
    assert (rolled["rows"][0]["result"], rolled["filled"]) == ("187 cm", True)
    assert creator(client, "roll", step="body") == rolled
    assert creator(client, "roll", step="body", again=True)["rows"] != rolled["rows"]
    client.undo()
    assert creator(client, "show") == rolled
    assert not creator(client, "start_over")["isBegun"]
    client.undo()
    assert creator(client, "show") == rolled


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_is_worded_and_the_character_joins_the_party(language):
    client = Client(language=language)
    enter(
        client,
        **MAGE,
        profession__second="wojownik",
        fate__flaw0="gm",
        fate__gift0="Twardziel",
        name__name="Ila",
    )
    view = creator(client, "roll_the_rest")
    for step in view["steps"]:
        rows = enter(client, step=step["name"])["rows"]
        assert all(row["title"] and row["settled"] for row in rows)
        assert all(option["label"] for row in rows for option in row["choice"]["options"])
    who = named(creator(client, "finish"))
    page = show(client)
    assert (page["shown"]["name"], "npc.player" in client.storage) == (
        translate(language, "players.party"),
        False,
    )
    assert sheet(client, who)["gifts"][0][0] == {"pl": "Twardziel", "en": "Tough"}[language]
    text = client.call("npc.sharing.export", group=who["group"], format="text")
    assert sheet(client, who)["facts"]["birthplace"] in text
    client.language = "en"
    assert typed(client, name="Drugi")["group"] == who["group"]


def test_every_effect_has_words_in_both_languages():
    figures = ("ŻYW", "SF", "ZR", "SZ", "INT", "MD", "UM", "CH", "PR", "WI", "ZW", "Odp")
    effects = [
        effect
        for kind in ("flaw", "gift")
        for entry in table(f"{kind}s")
        if entry["effect"]
        for effect in drafted("fate", {f"fate/{kind}0=": entry["name"]}).rows["fate"][kind == "gift"].effects
    ]
    effects += [Effect(name, 10) for name in ("TR_chariot", "TR_mounted", "haggling")]
    assert len(effects) > 80
    for language in LANGUAGES:
        words = Wording(language, lambda key, values, language=language: translate(language, key, values))
        raw = [one.target for one in effects if effect_words(words, one).startswith(f"{one.target}\u00a0")]
        assert [target for target in raw if not target.startswith(figures)] == []
        assert "players.effect.sleep" in catalogue(language)


def test_quick_taps_on_proficiencies_all_count_up_to_the_limit(client):
    enter(client, **MAGE)
    creator(client, "roll_the_rest")
    enter(client, step="weapons", weapons__groups="")
    for group in ("Noże", "Pały", "Noże", "Proce"):
        view = creator(client, "toggle", key="weapons/groups=", option=group)
    assert view["rows"][0]["choice"]["chosen"] == ["Pały", "Proce"]
    with pytest.raises(Refusal, match="too_many_chosen"):
        creator(client, "toggle", key="weapons/groups=", option="Noże")


def test_the_shop_shows_what_a_piece_would_give_and_what_the_purse_allows(client):
    enter(
        client,
        race__race="czlowiek",
        profession__profession="wojownik",
        origin__income="60",
        attributes__SF="200",
    )
    creator(client, "roll_the_rest")
    enter(client, gear__weapon="none", gear__ranged="none", gear__armour="none", gear__shield="none")
    wares = client.call("npc.players.shop.wares", slot="armour")
    assert wares[0]["affordable"]
    assert not all(ware["affordable"] for ware in wares)
    defence = enter(client, gear__armour=wares[0]["name"])["sheet"]["member"]["defence"]
    assert wares[0]["figures"].startswith(f"defence {defence['near']}/{defence['far']}")


@settings(max_examples=15)
@given(st.data())
def test_any_text_in_any_entry_gives_a_view(data):
    client = Client()
    assert not client.drop({"draft.json": (STORED / "player-v1.json").read_bytes()})[0]["refused"]
    entries = json.loads(client.storage["npc.player"])["data"]
    keys = sorted({*entries, *(key.partition(":")[0].rstrip("=") + "=" for key in entries)})
    texts = st.text("0123456789-#| k²", max_size=5) | st.sampled_from(["none", "gm", "Głuchy", "9" * 1500])
    changes = data.draw(st.dictionaries(st.sampled_from(keys), texts, max_size=4))
    assert creator(client, "enter", changes=changes)["rows"]
    assert creator(client, "roll_the_rest")["step"] == "name"


def test_a_stored_player_and_a_stored_draft_show_what_they_did():
    client, complaints = reading.restored((STORED / "player-v1.json").read_bytes())
    [group] = show(client)["groups"]
    shown = {
        "kept": sheet(client, {"group": group["id"], "member": 0}),
        "draft": creator(client, "show")["sheet"],
    }
    assert complaints == []
    assert {name: stated(one) for name, one in shown.items()} == json.loads(
        (STORED / "player-v1.txt").read_bytes()
    )


def stated(whole):
    member = whole["member"]
    figures = [*member["attributes"], *member["resistances"], *(line["value"] for line in member["weapons"])]
    return [
        member["name"],
        figures,
        whole["facts"]["purse"],
        [name for name, _ in whole["flaws"] + whole["trades"]],
    ]


def test_a_paper_sheet_keeps_its_figures_and_the_rest_follows(client):
    whole = sheet(client, typed(client, **PAPER))
    member = whole["member"]
    assert (member["attributes"][:3], member["resistances"][2]) == ([150, 140, 60], 77)
    assert [(line["name"], line["value"]) for line in member["weapons"]] == [
        ("Miecze lżejsze", 120),
        ("Miecze ciężkie", 120),
    ]
    assert (member["melee"]["toHit"], member["melee"]["damage"]["tn"]) == (120 + 14 + 6, 120 + 35)
    assert (whole["facts"]["purse"], whole["facts"]["god"]) == ("12 gold 50 silver", "Graam")
    assert member["overwritten"] == ["BG1", "BG2", "Odp3", "SF", "ZR", "ŻYW"]


def test_a_name_and_a_few_figures_are_enough(client):
    who = typed(
        client, name="Zbir", group="Zbóje", **{"ŻYW": "90", "to_hit": "85", "damage.tn": "110", "near": "30"}
    )
    member = sheet(client, who)["member"]
    assert (member["life"], member["melee"]["toHit"], member["defence"]["near"]) == (90, 85, 30)
    assert show(client)["shown"]["name"] == "Zbóje"
    client.undo()
    assert show(client)["groups"] == []


@pytest.mark.parametrize(
    ("field", "text", "code"),
    [
        ("name", " ", "npc.name_empty"),
        ("name", "x" * 61, "players.too_long"),
        ("group", "x" * 61, "players.too_long"),
        ("level0", "101", "npc.figure_range"),
        ("level1", "2", "players.level_without_profession"),
        ("SF", "1O0", "npc.figure_range"),
        ("ŻYW", "0", "npc.figure_range"),
        ("proficiency0", "-1", "npc.figure_range"),
        ("group1", "Miecze ciężkie", "npc.group_known"),
        ("weapon", "Miecz świetlny", "npc.unknown_item"),
        ("purse", "-3", "npc.amount_negative"),
        ("spells", "Abrakadabra", "players.unknown_spell"),
    ],
)
def test_an_impossible_entry_is_refused_at_its_field(client, field, text, code):
    reply = client.call("npc.players.paper.keep", fields={**PAPER, field: text})
    assert {name: one["key"] for name, one in reply["problems"].items()} == {field: f"error.{code}"}
    assert ("kept" in reply, client.storage) == (False, {})


def test_experience_offers_a_level_which_takes_real_dice_and_the_players_choices(client):
    who = typed(client, **PAPER)
    before = sheet(client, who)["member"]
    assert not levels(client, "show", who)["levels"][0]["due"]
    refused = levels(client, "reward", who, experience="40", gold="-13")
    assert (list(refused["problems"]), refused["view"]["experience"]) == (["gold"], 210)
    view = levels(client, "reward", who, experience="+40", gold="-2.5")["view"]
    [offer] = view["levels"]
    assert (offer["due"], offer["level"], offer["base"], view["sheet"]["facts"]["purse"]) == (
        True,
        4,
        "physical",
        "10 gold",
    )

    fields = {"die.base": "11", "die.CH": "7", "die.proficiency": "90", "base": "mental", "group": "Cepy"}
    assert list(levels(client, "take", who, career=0, level=4, fields=fields)["problems"]) == ["die.base"]
    report = levels(client, "take", who, career=0, level=4, fields={**fields, "die.base": "9"})["report"]
    gains = {name: after - was for name, was, after in report["figures"]}
    assert (gains["ŻYW"], gains["SF"], gains["CH"], gains["Odp4"], gains["Heavy swords"]) == (4, 5, 8, 9, 3)
    assert "Odp6" not in gains
    after = sheet(client, who)["member"]
    assert (after["weapons"][-1]["name"], after["gear"], after["name"]) == ("Cepy", before["gear"], "Borwin")
    with pytest.raises(Refusal, match="level_taken"):
        levels(client, "take", who, career=0, level=4, fields={})
    client.undo()
    assert sheet(client, who)["member"] == {**before, "experience": 250}


def test_any_stored_character_gains_a_level_and_is_printed(client):
    who = keep_guards(client, level0="2", upto0="")
    assert levels(client, "show", who)["experience"] == 150
    levels(client, "take", who, career=0, level=3, fields={})
    sheets = client.call("npc.players.sheets.whole", group=who["group"])
    assert [one["member"]["calling"][-1] for one in sheets] == list("322222")


def test_a_new_circle_gives_the_spell_that_was_chosen(client):
    who = created(client, **MAGE, fate__flaw0="none")
    [offer] = levels(client, "take", who, career=0, level=1, fields={})["view"]["levels"]
    known = sheet(client, who)["member"]["magic"]["spells"]
    levels(client, "take", who, career=0, level=2, fields={"spell": offer["spells"][3][0]})
    [new] = [one for one in sheet(client, who)["member"]["magic"]["spells"] if one["circle"] == 2]
    assert len(known) + 1 == len(sheet(client, who)["member"]["magic"]["spells"])
    assert offer["spells"][3][1].startswith(new["name"]) and "k10×10 wounds" in offer["spells"][3][2]


@pytest.mark.parametrize("name", ["Long sword", "Miecz długi", "Sztylet", "dagger"])
def test_on_paper_a_weapons_name_means_its_group(client, name):
    weapon = "Sztylet typowy" if name in ("Sztylet", "dagger") else "Long sword"
    fields = {"profession0": "wojownik", "SF": "158", "ZR": "96", "group0": name, "proficiency0": "90"}
    reply = client.call(
        "npc.players.paper.check", fields={**fields, "name": "Bor", "weapon": weapon, "sex": "k"}
    )
    assert (reply["problems"], reply["figures"]["to_hit"], reply["member"]["sex"]) == ({}, 114, "k")


@pytest.mark.parametrize("name", ["Miecz świetlny", "typowy"])
def test_on_paper_an_unknown_or_ambiguous_proficiency_is_pointed_out(client, name):
    reply = client.call("npc.players.paper.check", fields={"name": "Bor", "group0": name})
    assert reply["problems"]["group0"]["key"] == "error.players.unknown_group"


def test_a_warrior_made_a_mage_does_not_keep_his_crossbow_and_armour(client):
    gear = {"gear/ranged=": "Kusza typowa", "gear/armour=": "Łuskowa normalna"}
    enter(client, **{"race/race=": "czlowiek", "profession/profession=": "wojownik", "origin/income=": "900"})
    client.call("npc.players.creator.roll_the_rest")
    worn = enter(client, **gear, **{"gear/weapon=": "none", "gear/shield=": "none"})["sheet"]["member"][
        "gear"
    ]
    assert worn["ranged"] and worn["armour"]
    enter(client, **{"profession/profession=": "mag"})
    member = client.call("npc.players.creator.roll_the_rest")["sheet"]["member"]
    assert (member["professions"], member["limits"]) == (["mag"], [])
