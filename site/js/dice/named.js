// Rolls that are kept under a name: their buttons, and the dialog that changes them.
import { useRef, useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../shell/ui/dialog.js";
import { errorText, report } from "../shell/ui/toast.js";
import { button, field, iconButton } from "../shell/ui/widgets.js";
import { prettyExpression } from "./history.js";

/** @typedef {import("./roller.js").Roller} Roller */

/** @param {{roller: Roller, typed: string, close: () => void}} props */
function NamingDialog({ roller, typed, close }) {
  const { named, history } = roller.state.value.view;
  const [form, setForm] = useState(() => {
    const [expression, ...label] = typed.split("#");
    const last = typed.trim() ? undefined : history.at(0);
    return {
      label: last?.label ?? label.join("#").trim(),
      expression: last?.expression ?? expression.trim(),
    };
  });
  const [replacing, setReplacing] = useState("");
  const [error, setError] = useState("");
  const firstField = useRef(/** @type {HTMLInputElement | null} */ (null));

  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    call("dice.rolls.keep", { ...form, replacing }, { undoText: t("dice.named.replaced") })
      .then(roller.show)
      .then(close, (refusal) => setError(errorText(refusal)));
  };
  /** @param {keyof typeof form} name @param {import("../shell/ui/widgets.js").Props} props */
  const input = (name, props) => (
    <input
      {...props}
      name={name}
      value={form[name]}
      autocomplete="off"
      onInput={(/** @type {Event} */ { currentTarget }) => {
        setError("");
        setForm({ ...form, [name]: /** @type {HTMLInputElement} */ (currentTarget).value });
      }}
    />
  );
  const keptItem = (/** @type {Py.dice.NamedRoll} */ { id, label, expression }) => (
    <li key={id}>
      <span>
        <b>{label}</b> {prettyExpression(expression)}
      </span>
      {iconButton("gi:quill-ink", t("dice.named.edit", { label }), () => {
        setForm({ label, expression });
        setReplacing(id);
        firstField.current?.focus();
      })}
      {iconButton("gi:trash-can", t("dice.named.forget", { label }), () =>
        call("dice.rolls.forget", { named: id }, { undoText: t("dice.named.forgotten", { label }) }).then(
          roller.show,
          report,
        ),
      )}
    </li>
  );
  return (
    <DialogFrame title={t("dice.named.title")}>
      <form class="dice-naming" onSubmit={onSubmit}>
        <p class="hint">{t("dice.named.hint")}</p>
        {field(
          t("dice.named.name"),
          input("label", { placeholder: t("dice.named.example"), autofocus: true, ref: firstField }),
        )}
        {field(
          t("dice.expression"),
          input("expression", { placeholder: t("dice.example"), autocapitalize: "off", spellcheck: false }),
        )}
        {error && (
          <p class="field-error" role="alert">
            {error}
          </p>
        )}
        {button(t(replacing ? "dice.named.change" : "dice.named.keep"), () => {}, {
          type: "submit",
          class: "primary",
        })}
      </form>
      {named.length > 0 && <ul class="dice-kept">{named.map(keptItem)}</ul>}
    </DialogFrame>
  );
}

/** @param {{roller: Roller, editable: boolean, typed?: string}} props `typed` is offered as the next one to keep */
export function NamedRolls({ roller, editable, typed = "" }) {
  const { named } = roller.state.value.view;
  if (!named.length && !editable) return null;
  const open = () => showDialog(({ close }) => <NamingDialog roller={roller} typed={typed} close={close} />);
  const buttons = named.map((one) => {
    const words = [one.label, editable && [" ", <small>{prettyExpression(one.expression)}</small>]];
    return button(words, () => roller.roll(one), { key: one.id, class: "small", title: one.expression });
  });
  const manage = button(named.length ? t("dice.named.title") : t("dice.named.first"), open, {
    key: "manage",
    class: "small quiet",
    icon: "gi:bookmarklet",
    title: t("dice.named.manage"),
  });
  return (
    <div class="dice-named row" role="group" aria-label={t("dice.named.title")}>
      {editable && manage}
      {buttons}
    </div>
  );
}
