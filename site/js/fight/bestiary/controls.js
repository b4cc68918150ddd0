// Small pieces that the bestiary's forms share.

/** @param {Event} event */
export const typedText = ({ currentTarget }) => /** @type {HTMLInputElement} */ (currentTarget).value;

/**
 * @param {readonly (readonly string[])[]} options each a value and its words
 * @param {string} value @param {(value: string) => void} onChange
 * @param {import("../../shell/ui/widgets.js").Props} [props]
 */
export function select(options, value, onChange, props = {}) {
  return (
    <select {...props} value={value} onChange={(/** @type {Event} */ event) => onChange(typedText(event))}>
      {options.map(([key, words]) => (
        <option key={key} value={key}>
          {words}
        </option>
      ))}
    </select>
  );
}
