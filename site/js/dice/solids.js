// The shapes of dice. Each is given by its faces' normals, and cut out of space by their planes.

/**
 * @typedef {number[]} Vector
 * @typedef {Vector[]} Turn a rotation, as the rows of its matrix
 * @typedef {object} Face
 * @property {Vector} normal
 * @property {Vector} centre
 * @property {Vector} up where the top of its number points
 * @property {Vector[]} corners
 * @property {number} room the radius that its number may fill; 0 for a bare facet
 */

const GOLDEN = (1 + Math.sqrt(5)) / 2;

/** @param {Vector} a @param {Vector} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @param {Vector} a @param {Vector} b */
export const cross = (a, b) =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
/** @param {Vector} a @param {number} factor */
const scaled = (a, factor) => a.map((part) => part * factor);
/** @param {Vector} a @param {Vector} b @param {number} [factor] of `b` */
const plus = (a, b, factor = 1) => a.map((part, index) => part + b[index] * factor);
/** @param {Vector} a */
export const unit = (a) => scaled(a, 1 / Math.hypot(...a));
/** @param {Turn} turn @param {Vector} a */
export const turned = (turn, a) => [dot(turn[0], a), dot(turn[1], a), dot(turn[2], a)];

/** The second, and then the first. @param {Turn} first @param {Turn} second */
export function combined(first, second) {
  const columns = [0, 1, 2].map((column) => second.map((row) => row[column]));
  return first.map((row) => turned(columns, row));
}

/** @param {Vector} axis of length 1 @param {number} degrees @returns {Turn} */
export function turnAbout([x, y, z], degrees) {
  const [c, s] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const k = 1 - c;
  return [
    [c + x * x * k, x * y * k - z * s, x * z * k + y * s],
    [x * y * k + z * s, c + y * y * k, y * z * k - x * s],
    [x * z * k - y * s, y * z * k + x * s, c + z * z * k],
  ];
}

/** With every choice of signs. @param {Vector} vector @returns {Vector[]} */
function signed([first, ...rest]) {
  if (first === undefined) return [[]];
  return (first ? [first, -first] : [0]).flatMap((part) => signed(rest).map((tail) => [part, ...tail]));
}

/** The same, round all three axes. @param {Vector} vector */
const cycled = ([x, y, z]) => [...signed([x, y, z]), ...signed([y, z, x]), ...signed([z, x, y])];

const CUBE = cycled([0, 0, 1]);
const CORNERS = signed([1, 1, 1]);
const KITES = Array.from({ length: 10 }, (_, at) => [
  Math.cos((at * Math.PI) / 5),
  Math.sin((at * Math.PI) / 5),
  at % 2 ? 0.8 : -0.8,
]);

/** @param {Vector[]} normals @param {number} [distance] */
const planes = (normals, distance = 1) => normals.map((normal) => ({ normal: unit(normal), distance }));

/** `radius` evens out how large they look; `upright` is a corner, or the middle of an edge. */
const SHAPES = {
  4: { cuts: planes(CORNERS.filter(([x, y, z]) => x * y * z > 0)), radius: 1.18, upright: "corner" },
  6: { cuts: planes(CUBE), radius: 1.08, upright: "edge" },
  8: { cuts: planes(CORNERS), radius: 1.08, upright: "corner" },
  10: { cuts: planes(KITES), radius: 1.04, upright: "corner" },
  12: { cuts: planes(cycled([0, 1, GOLDEN])), radius: 0.98, upright: "corner" },
  20: { cuts: planes([...CORNERS, ...cycled([0, 1 / GOLDEN, GOLDEN])]), radius: 1.04, upright: "corner" },
  // Any other die is a cut gem, numbered on its six tables.
  gem: {
    cuts: [...planes(CUBE), ...planes(CORNERS, 1.16), ...planes(cycled([0, 1, 1]), 1.165)],
    radius: 0.96,
    upright: "edge",
  },
};

/** @typedef {ReturnType<typeof planes>[number]} Plane */

/** What is left of a polygon on the inner side of a plane. @param {Vector[]} corners @param {Plane} plane */
function clipped(corners, { normal, distance }) {
  return corners.flatMap((corner, index) => {
    const next = corners[(index + 1) % corners.length];
    const [here, there] = [dot(corner, normal) - distance, dot(next, normal) - distance];
    const kept = here < 1e-9 ? [corner] : [];
    const crosses = Math.min(here, there) < -1e-9 && Math.max(here, there) > 1e-9;
    return crosses ? [...kept, plus(corner, plus(next, corner, -1), here / (here - there))] : kept;
  });
}

/** @param {Plane} plane @param {Plane[]} cuts */
function outline({ normal, distance }, cuts) {
  const across = unit(cross(normal, [0.3, 0.5, 0.7]));
  const along = cross(normal, across);
  const middle = scaled(normal, distance);
  const sheet = [
    plus(middle, across, 9),
    plus(middle, along, 9),
    plus(middle, across, -9),
    plus(middle, along, -9),
  ];
  return cuts.reduce(clipped, sheet);
}

/** @param {(typeof SHAPES)[keyof typeof SHAPES]} shape @returns {Face[]} */
function build({ cuts, radius, upright }) {
  const outlines = cuts.map((plane) => outline(plane, cuts));
  const scale = radius / Math.max(...outlines.flat().map((corner) => Math.hypot(...corner)));
  return cuts.map(({ normal, distance }, index) => {
    const corners = outlines[index].map((corner) => scaled(corner, scale));
    const centre = scaled(
      corners.reduce((sum, corner) => plus(sum, corner)),
      1 / corners.length,
    );
    const spokes = corners.map((corner) => plus(corner, centre, -1));
    const farthest = spokes.reduce((best, spoke) =>
      dot(spoke, spoke) > dot(best, best) + 1e-9 ? spoke : best,
    );
    const heights = spokes.map((spoke, at) => {
      const edge = unit(plus(spokes[(at + 1) % spokes.length], spoke, -1));
      return Math.hypot(...cross(spoke, edge));
    });
    const up = unit(upright === "corner" ? farthest : plus(spokes[0], spokes[1]));
    return { normal, centre, up, corners, room: distance === 1 ? Math.min(...heights) : 0 };
  });
}

/** @type {Map<string, Face[]>} */
const built = new Map();

/** Of radius about 1. The first face is the one that lands on top. @param {number} sides */
export function solid(sides) {
  const name = /** @type {keyof typeof SHAPES} */ (sides in SHAPES ? `${sides}` : "gem");
  const faces = built.get(`${name}`) ?? build(SHAPES[name]);
  built.set(`${name}`, faces);
  return faces;
}

/** Brings a face round to the viewer, upright. @param {Face} face @returns {Turn} */
export function facing({ normal, up }) {
  return [cross(up, normal), up, normal];
}
