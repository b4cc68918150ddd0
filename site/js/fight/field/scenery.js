// Behind the cards: hills at dusk, and the camp on the near side.
import { icon } from "../../shell/ui/icons.js";

/** Each picture, with its place from the left and from the bottom and its size, in percent. @type {[string, number, number, number][]} */
const LANDMARKS = [
  ["gi:castle-ruins", 78, 61, 25],
  ["gi:pine-tree", 11, 59, 15],
  ["gi:pine-tree", 16, 57, 20],
  ["gi:pine-tree", 23, 56, 13],
  ["gi:pine-tree", 70, 58, 11],
  ["gi:dead-wood", 92, 57, 15],
  ["gi:medieval-pavilion", 82, 5, 31],
  ["gi:spears", 12, 4, 22],
];

export const scenery = (
  <div class="ft-scenery" aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="far" d="M0 33L9 25L17 30L30 19L41 31L50 27L61 35L72 24L81 29L91 20L100 28V100H0Z" />
      <path d="M0 37Q14 39 28 43T58 43T84 37T100 42V100H0Z" />
    </svg>
    {LANDMARKS.map(([picture, left, bottom, size]) => (
      <span style={{ left: `${left}%`, bottom: `${bottom}%`, height: `${size}%` }}>{icon(picture)}</span>
    ))}
  </div>
);
