// A person's medallion, and a list of people to tick.
import { MONSTER } from "generated/fight";
import { fighterPicture } from "../fight/pictures.js";
import { colours, racePicture } from "../npc/card/portrait.js";
import { icon } from "../shell/ui/icons.js";

/** @param {Py.party.Face} face */
export function medallion(face) {
  const picture = face.race.startsWith(MONSTER) ? fighterPicture(face) : racePicture(face.race, face.sex);
  return <span class="pt-medallion npc-medallion centred">{icon(picture)}</span>;
}

/** @param {Py.party.Face[]} faces @param {string[]} ticked @param {(id: string) => void} onToggle */
export function tickList(faces, ticked, onToggle) {
  return (
    <ul class="pt-ticks">
      {faces.map((face) => (
        <li key={face.id}>
          <label class="beside inlay" style={colours(face)}>
            <input type="checkbox" checked={ticked.includes(face.id)} onChange={() => onToggle(face.id)} />
            {medallion(face)}
            <span>
              <b>{face.name}</b> <small>{face.calling}</small>
            </span>
          </label>
        </li>
      ))}
    </ul>
  );
}
