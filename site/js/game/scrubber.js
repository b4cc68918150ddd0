// An unseen slider that lies over a review's chart, so that a press or a drag on the chart picks a move.

/**
 * @param {{label: string, words: string, max: number, value: number, onPick: (move: number) => unknown, autofocus?: boolean}} props
 *   `words` name the picked move
 */
export function Scrubber({ label, words, onPick, ...range }) {
  return (
    <input
      type="range"
      class="game-scrubber"
      aria-label={label}
      aria-valuetext={words}
      onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      {...range}
    />
  );
}
