/** Every illustration's outline is drawn in a square of this side. */
export const ICON_SIZE = 512;
