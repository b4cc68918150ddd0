// What the party's dialogs are made of.
import { DialogFrame } from "../../shell/ui/dialog.js";
import { button, submitButton, useUniqueId } from "../../shell/ui/widgets.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** A dialog that is one form, so that Enter sends it. @param {{title: string, confirm: string, onSubmit: (event: Event) => unknown, others?: Children, children: Children}} props */
export function FormDialog({ title, confirm, onSubmit, others, children }) {
  const id = useUniqueId();
  const actions = [others, submitButton(confirm, { class: "primary", form: id })];
  return (
    <DialogFrame title={title} actions={actions}>
      <form id={id} class="stack" onSubmit={onSubmit}>
        {children}
      </form>
    </DialogFrame>
  );
}

/** A button that closes its dialog first. @param {() => void} close @param {string} label @param {string} icon @param {() => unknown} run */
export function leadingOn(close, label, icon, run) {
  const onClick = () => {
    close();
    run();
  };
  return button(label, onClick, { icon });
}
