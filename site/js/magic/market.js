// The market's stall of PM and spells.
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { Offers, Points } from "./offers.js";

/** `percent` is the place's price factor. @param {{person: string, percent?: number}} props */
export function MagicMarket({ person, percent = 100 }) {
  const [book] = useCall(() => call("magic.book.spellbook", { person, percent }), [person, percent]);
  if (!book) return null;
  return (
    <div class="stack">
      <Points {...{ person, percent, book }} ways={["buy", "sell"]} />
      {book.unseenPrices.length > 0 && <Offers {...{ person, percent, book }} isMarket />}
    </div>
  );
}
