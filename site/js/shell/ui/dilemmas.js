// Where two copies disagree: both versions side by side, and the user picks one of each.
import { t } from "../i18n.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { button } from "./widgets.js";

/** @typedef {{key: string, title: string, subject: string, ours: string, theirs: string}} Dilemma */

/**
 * By each one's key, whether theirs is taken. Undefined if the dialog is closed instead.
 * @param {{title: string, text: string, yes: string, no: string}} words @param {Dilemma[]} dilemmas
 */
export async function askDilemmas({ title, text, yes, no }, dilemmas) {
  const answers = Object.fromEntries(dilemmas.map(({ key }) => [key, false]));
  let agreed = false;
  /** @param {Dilemma} dilemma @param {"ours" | "theirs"} side */
  const version = (dilemma, side) => (
    <label class="inlay">
      <input
        type="radio"
        name={dilemma.key}
        defaultChecked={side === "ours"}
        onChange={() => Object.assign(answers, { [dilemma.key]: side === "theirs" })}
      />
      <small>{t(`people.${side}`)}</small>
      {icon("check")}
      <span>{dilemma[side]}</span>
    </label>
  );
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const dialog = openDialog({
    title,
    body: (
      <div class="stack">
        <p>{text}</p>
        {dilemmas.map((dilemma) => (
          <fieldset class="dilemma" key={dilemma.key}>
            <legend>{`${dilemma.title} · ${dilemma.subject}`}</legend>
            {version(dilemma, "ours")}
            {version(dilemma, "theirs")}
          </fieldset>
        ))}
      </div>
    ),
    actions: [button(no, () => dialog.close()), button(yes, agree, { class: "primary", autofocus: true })],
  });
  await dialog.closed;
  return agreed ? answers : undefined;
}
