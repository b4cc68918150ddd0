// The sheet at the end of a game or of an expedition: how it ended, its own parts, and the player's name.
import { MAX_NAME_LENGTH } from "generated/scoundrel";
import { t } from "../../shell/i18n.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { field } from "../../shell/ui/widgets.js";
import { archway } from "../art.js";
import { Sheet } from "../table/felt.js";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @param {{
 *   title: string, text: string, picture: [picture: string, suit: string], look?: string,
 *   name: string, sign: (name: string, onRefusal: (error: unknown) => void) => Promise<boolean>, standing: Children,
 *   curtain: import("../table/curtain.js").Curtain, actions: Children, children: Children,
 * }} props `standing` is its place in the scores
 */
export function EndSheet({
  title,
  text,
  picture,
  look = "",
  name,
  sign,
  standing,
  curtain,
  actions,
  children,
}) {
  const signature = (
    <TextInput
      type="text"
      value={name}
      draftKey="scoundrel.signature"
      live
      maxLength={MAX_NAME_LENGTH}
      autocomplete="nickname"
      placeholder={t("scoundrel.board.nameless")}
      onCommit={(typed) => new Promise((resolve, onRefusal) => sign(typed, onRefusal).then(resolve))}
    />
  );
  const lookAtTable = () => curtain.show(false);
  return (
    <Sheet
      label={title}
      look={`sc-ending ${look}`}
      close={[t("scoundrel.end.look"), lookAtTable]}
      actions={actions}
    >
      <header class={`sc-pictured suit-${picture[1]}`}>
        {archway(picture[0])}
        <h2>{title}</h2>
        <p>{text}</p>
      </header>
      {children}
      <div class="sc-signed">
        {field(t("scoundrel.setup.name"), signature)}
        <p class="sc-standing">{standing}</p>
      </div>
    </Sheet>
  );
}
