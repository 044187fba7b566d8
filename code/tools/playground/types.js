// The JSON that firenet/draw/json.cpp and entry.cpp write. A cell is its index
// in reading order, and a segment is its number.

/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {'open' | 'wall' | 'pit'} tile
 * @property {number} [row] Its row segment, unless it is a wall.
 * @property {number} [column] Its column segment, unless it is a wall.
 */

/** @typedef {[number, number]} Ends The first and last cell of a straight run. */
/** @typedef {{name: string, ends: Ends}} Segment */

/**
 * @typedef {object} Layout
 * @property {number} height
 * @property {number} width
 * @property {Cell[]} cells
 * @property {Segment[]} rows
 * @property {Segment[]} columns
 */

/**
 * @typedef {object} Scene
 * @property {string} caption
 * @property {number[]} placement
 * @property {number[]} path
 * @property {number[]} rows Shaded row segments.
 * @property {number[]} columns Shaded column segments.
 * @property {[number, number][]} layers A row segment and its layer.
 * @property {[number, string][]} labels A column segment and its label.
 * @property {number} steps
 */

/**
 * @typedef {object} Show Scenes of one board.
 * @property {Layout} layout
 * @property {Scene[]} scenes
 * @property {Ends[]} [fire] Lines of fire.
 * @property {Ends[]} [clashes] Blockhouses that see each other.
 */

/**
 * @typedef {object} Method
 * @property {string} name
 * @property {string} title
 * @property {number} chapter Only to be shown.
 * @property {string} page Of the book, without its ending.
 * @property {boolean} hasRules
 */

/** @typedef {{cell?: number, row?: number, column?: number}} Target What is pointed at. */
/** @typedef {{count: number, steps: number, finished: boolean}} Work */

export {};
