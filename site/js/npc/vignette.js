// Its picture in the hall.
import { icon } from "../shell/ui/icons.js";

export function vignette() {
  const lines = ["ŻYW", "SF", "ZR", "INT", "CH"].map((label, index) => (
    <div style={{ "--length": `${[78, 92, 55, 70, 44][index]}%` }}>{label}</div>
  ));
  return (
    <>
      <div class="still-sheet parchment under" />
      <div class="still-sheet parchment">
        {icon("gi:woman-elf-face")}
        <div class="still-lines">{lines}</div>
      </div>
      {icon("gi:quill-ink", "still-quill")}
    </>
  );
}
