"""A player's gear, when it is changed on the generator's card."""

from karczma.app import people
from karczma.app.context import Context
from karczma.app.party.seating import seat
from karczma.app.party.together import charged
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.gear.items import Item, Slot
from karczma.characters.ledger.accounts import Line
from karczma.characters.things.goods import local_price
from karczma.characters.things.pack import count_of
from karczma.characters.things.trade import parted, put_away


def equip_player(context: Context, player: Character, slot: Slot, item: Item | None) -> None:
    """What was in the slot goes into the pack. What they do not own yet is bought, or else was found."""
    player, line = put_away(player, slot), None
    if item and count_of(player.pack, item) < 1:
        words, price = wording(context), local_price(item.price, seat(context).percent)
        sums = {"price": words.money(price), "purse": words.money(player.purse)}
        is_bought = price > 0 and context.ask("party.buy_gear", thing=words.item(item), **sums)
        player, line = charged(context, player, price * is_bought), Line("purchase" if is_bought else "found")
    elif item:
        player = parted(player, item, 1)
    context.offer_undo()
    people.put(context, player.with_item(slot, item), line)
