// The felt: the table, and whatever sheet lies over it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { iconButton } from "../../shell/ui/widgets.js";
import { focusTable, Table } from "./table.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {{table: import("./state.js").TableState, look: string, cover: Children, children?: Children}} props the children fill the strip */
export function Felt({ table, look, cover, children }) {
  const { position } = table;
  const covered = Boolean(cover);
  const coverHadFocus = useRef(false);
  coverHadFocus.current = Boolean(document.activeElement?.closest(".sc-veil"));
  useLayoutEffect(() => {
    if (!covered && coverHadFocus.current) focusTable();
  }, [covered]);
  return (
    <div class={`felt sc-felt ${look}`}>
      {position && (
        <Table table={table} position={position} covered={covered}>
          {children}
        </Table>
      )}
      {cover && <div class="sc-veil centred">{cover}</div>}
    </div>
  );
}

/**
 * A sheet over the table, which takes the focus when it appears.
 * @param {{label: string, look: string, close?: [label: string, run: () => void], actions?: Children, children: Children}} props
 */
export function Sheet({ label, look, close, actions, children }) {
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!document.querySelector("dialog[open]")) sheet.current?.focus({ preventScroll: true });
  }, []);
  return (
    <section class={`parchment sc-sheet ${look}`} aria-label={label} tabindex={-1} ref={sheet}>
      {close && iconButton("close", ...close)}
      <div class="sc-sheet-body stack">{children}</div>
      {actions && <div class="sc-actions">{actions}</div>}
    </section>
  );
}
