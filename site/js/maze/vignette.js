// Its picture in the hall.
import { icon } from "../shell/ui/icons.js";

/** @param {string} sides those of N, E, S and W that are open @param {number} column */
function tile(sides, column) {
  /** @type {Record<string, string>} */
  const arms = { N: "V0", E: "H40", S: "V40", W: "H0" };
  const corridor = [...sides].map((side) => `M20 20${arms[side]}`).join("");
  return (
    <g transform={`translate(${column * 41})`}>
      <rect width={40} height={40} rx={3} />
      <path d={corridor} class="shade" />
      <path d={corridor} />
      <circle cx={20} cy={20} r={8.5} />
    </g>
  );
}

export function vignette() {
  const rows = ["ES EW SWE WS", "NE WES NWS NES", "NESW WN NE WEN"].map((row, index) => (
    <g transform={`translate(0 ${index * 41})`}>
      <g class={index === 1 ? "sliding" : undefined}>{row.split(" ").map(tile)}</g>
    </g>
  ));
  return (
    <div class="still-maze">
      <svg viewBox="0 0 163 122">{rows}</svg>
      {icon("gi:open-treasure-chest", "chest")}
      {icon("gi:wizard-face", "hero")}
    </div>
  );
}
