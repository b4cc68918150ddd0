// The name under a finished game.
import { MAX_NAME_LENGTH } from "generated/scoundrel";
import { t } from "../../shell/i18n.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { field } from "../../shell/ui/widgets.js";

/** @param {string} name @param {(name: string, onRefusal: (error: unknown) => void) => Promise<boolean>} sign */
export function signature(name, sign) {
  const input = (
    <TextInput
      type="text"
      value={name}
      draftKey="scoundrel.signature"
      live
      maxLength={MAX_NAME_LENGTH}
      autocomplete="nickname"
      placeholder={t("scoundrel.board.nameless")}
      onCommit={(text) => new Promise((resolve, onRefusal) => sign(text, onRefusal).then(resolve))}
    />
  );
  return field(t("scoundrel.setup.name"), input);
}
