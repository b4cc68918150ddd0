// The canvas and its scene: keeps the picture sharp, and the sprites where a position puts them.
import { reducedMotion } from "../../game/motion.js";
import { Scene } from "../../game/scene.js";
import { newPen } from "../art/paint.js";
import { Stonework } from "../art/stonework.js";
import { Layout, RIM, rimPixels, TILE } from "../board/geometry.js";
import { Corridors, Marks, Omens, Seams } from "./marks.js";
import { FrameSprite, PawnSprite, TileSprite, TrinketSprite } from "./sprites.js";

/** @typedef {Py.maze.BoardView} BoardView @typedef {Py.maze.BoardEvent} BoardEvent */

export class CanvasScene {
  layout = new Layout(false);
  #marks = new Marks();
  #omens = new Omens();
  #seams = new Seams();
  #corridors = new Corridors();
  #pen;
  #floor = newPen(1, 1, true);
  #floorStale = true;
  #tilePixels = 0;
  #sizeStale = false;
  #stonework = new Stonework();
  /** The points off the board by which tiles come and go. @type {Map<number, number[]>} */
  #doors = new Map();
  #effects = 0;

  /** @param {HTMLCanvasElement} element @param {AbortSignal} signal ends it */
  constructor(element, signal) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d", { alpha: false }));
    this.scene = new Scene(signal, () => this.#beginFrame());
    this.scene.add("frame", new FrameSprite());
    this.scene.add("seams", this.#seams);
    this.scene.add("marks", this.#marks);
    this.scene.add("omens", this.#omens);
    this.scene.add("corridors", this.#corridors);
  }

  /** @param {boolean} turned @param {number} tile its side, in device pixels */
  size(turned, tile) {
    this.layout = new Layout(turned);
    this.#tilePixels = tile;
    this.#sizeStale = true;
    this.touch();
  }

  /** It clears them, so it waits for the frame that paints them again. */
  #sizeCanvases() {
    const { layout } = this;
    const tile = this.#tilePixels;
    const [scale, rim] = [tile / TILE, rimPixels(tile)];
    const [width, height] = [layout.across * tile + 2 * rim, layout.down * tile + 2 * rim];
    for (const pen of [this.#pen, this.#floor]) {
      if (pen.canvas.width !== width || pen.canvas.height !== height)
        Object.assign(pen.canvas, { width, height });
      pen.setTransform(scale, 0, 0, scale, rim - RIM * scale, rim - RIM * scale);
    }
    this.#sizeStale = false;
  }

  /** Call it after changing how a tile looks. */
  touch = () => {
    this.#floorStale = true;
    this.scene.wake();
  };

  /** Lays a board afresh. @param {BoardView} view @param {boolean} [dealt] tile by tile, from the chest outwards */
  lay(view, dealt = false) {
    const { scene } = this;
    for (const [id] of [...scene.all(TileSprite), ...scene.all(TrinketSprite), ...scene.all(PawnSprite)])
      scene.remove(id);
    this.#doors.clear();
    for (const [seat, { hero, cell }] of view.players.entries()) {
      const point = this.layout.centre(cell);
      this.scene.add(
        `pawn-${seat}`,
        new PawnSprite(hero, seat, point, point[0] > this.layout.width / 2 ? -1 : 1),
      );
    }
    this.settle(view);
    const [x, y] = this.layout.centre(view.chest);
    for (const [, sprite] of dealt ? [...this.scene.all(TileSprite), ...this.scene.all(PawnSprite)] : []) {
      const [ownX, ownY] = sprite.place.value;
      sprite.size.jump([0]);
      sprite.size.to([1], Math.hypot(ownX - x, ownY - y) / 1100 + (sprite instanceof PawnSprite ? 0.2 : 0));
    }
  }

  /** Brings everything to where the game has it. @param {BoardView} view @param {Py.maze.PreviewView} [preview] */
  settle(view, preview) {
    this.#corridors.seat = view.seat;
    this.#omens.cells = view.omens;
    this.arrange(preview ?? view, preview?.events ?? []);
    const found = view.finder !== null;
    const chest = this.trinket(view.tiles[view.chest][0]);
    const anchored = view.anchored || preview?.events.some(({ type }) => type === "anchor");
    if (chest) chest.badge = found ? null : anchored ? "anchor" : view.locked ? "lock" : null;
    chest?.sprung.to([found ? 1 : 0]);
    for (const [seat, player] of view.players.entries()) {
      const pawn = this.pawn(seat);
      const [x, y] = this.layout.centre(player.cell);
      pawn.cheering = seat === view.finder;
      pawn.threatens = Boolean(view.outlook?.threats.includes(seat));
      pawn.onTurn = seat === view.seat && !view.over;
      // The finder steps aside, so that the open chest shows.
      pawn.place.jump(pawn.cheering ? [x - pawn.facing * 0.42 * TILE, y + 6] : [x, y]);
      pawn.depth.to([player.stuck ? 26 : 0]);
    }
  }

  /** Sends each tile to its cell. @param {Pick<BoardView, "tiles" | "corridors">} board @param {BoardEvent[]} events that led there */
  arrange({ tiles, corridors }, events) {
    const { layout } = this;
    this.#corridors.corridors = corridors;
    this.#seams.tiles = tiles;
    const shift = events.find((event) => "entering" in event);
    if (shift?.entering && shift.leaving) {
      const { entering, leaving } = shift;
      const door = layout.beyond(entering.cell, leaving.cell);
      // Every preview's new tile has the same id, but may come in by another door.
      const earlier = this.tile(entering.tile);
      if (earlier?.kind === "unknown" && String(this.#doors.get(entering.tile)) !== String(door))
        earlier.place.jump(door);
      this.#doors.set(entering.tile, door).set(leaving.tile, layout.beyond(leaving.cell, entering.cell));
    }
    const twist = events.filter((event) => event.type === "power").find(({ power }) => power === "twist");
    const staying = new Set(tiles.map(([id]) => id));
    for (const [cell, tile] of tiles.entries()) {
      const [id, sides, kind] = tile;
      const sprite = this.tile(id) ?? this.#addTile(tile, this.#doors.get(id) ?? layout.centre(cell));
      if (sprite.kind === "unknown" && kind !== "unknown") {
        sprite.width.jump([0]);
        sprite.width.to([1]);
      } else if (twist?.target === cell && sprite.sides !== sides) {
        sprite.angle.jump([twist.clockwise ? -90 : 90]);
        sprite.angle.to([0]);
      }
      Object.assign(sprite, { sides, kind, leaving: false });
      sprite.travel(layout.centre(cell));
      if (kind !== "plain" && !this.trinket(id)) this.scene.add(`trinket-${id}`, new TrinketSprite(sprite));
    }
    for (const [, sprite] of this.scene.all(TileSprite)) {
      if (staying.has(sprite.id)) continue;
      sprite.leaving = true;
      sprite.travel(this.#doors.get(sprite.id) ?? sprite.place.target);
    }
    this.touch();
  }

  get sliding() {
    return this.scene.all(TileSprite).some(([, tile]) => tile.moving);
  }

  /** @param {number} id */
  tile(id) {
    return this.scene.get(`tile-${id}`, TileSprite);
  }

  /** @param {number} id its tile's */
  trinket(id) {
    return this.scene.get(`trinket-${id}`, TrinketSprite);
  }

  /** @param {number} seat */
  pawn(seat) {
    return /** @type {PawnSprite} */ (this.scene.get(`pawn-${seat}`, PawnSprite));
  }

  /** @param {import("./marks.js").Marking} marking */
  mark(marking) {
    this.#marks.marking = marking;
    this.scene.wake();
  }

  /** @param {import("./effects.js").Effect[]} effects */
  flare(...effects) {
    for (const effect of reducedMotion() ? [] : effects) {
      this.#effects += 1;
      this.scene.add(`effect-${this.#effects}`, effect);
    }
  }

  /** @param {Py.maze.TileView} tile @param {number[]} point */
  #addTile(tile, point) {
    this.scene.remove(`trinket-${tile[0]}`);
    const stale = () => {
      this.#floorStale = true;
    };
    return this.scene.add(`tile-${tile[0]}`, new TileSprite(tile, point, stale));
  }

  /** @returns {import("./sprites.js").Surface} */
  #beginFrame() {
    const { layout } = this;
    if (this.#sizeStale) this.#sizeCanvases();
    const [floor, floorStale] = [this.#floor, this.#floorStale];
    this.#floorStale = false;
    this.#stonework.prepare(layout, floor);
    if (floorStale) {
      floor.fillStyle = "#0b0705";
      floor.fillRect(RIM, RIM, layout.width - 2 * RIM, layout.height - 2 * RIM);
    }
    const time = reducedMotion() ? 0.6 : performance.now() / 1000;
    const sliding = floorStale && this.sliding;
    return {
      pen: this.#pen,
      floor,
      floorStale,
      sliding,
      stonework: this.#stonework,
      layout,
      time,
    };
  }
}
