// Its picture in the hall: travellers round a fire, under the moon.
import { icon } from "../shell/ui/icons.js";

const TRAVELLERS = ["gi:dwarf-face", "gi:woman-elf-face", "gi:wizard-face", "gi:swordwoman"];

export function vignette() {
  return (
    <>
      <div class="still-glow" />
      {TRAVELLERS.map((picture, place) => (
        <div key={picture} class="still-traveller centred" style={{ "--turn": `${place * 48 - 72}deg` }}>
          {icon(picture)}
        </div>
      ))}
      {icon("gi:campfire", "still-fire")}
    </>
  );
}
