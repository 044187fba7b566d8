// Shows a method's listing with the running line lit, and what the method holds.
import { byId, counted, html, scrollWithin } from './dom.js';
import { callText, listingAt, listingsOf, stackOf, statementAt } from './lines.js';
import { listings } from './listings.js';
/** @import { Listing, Run } from './types.js' */

const keywords =
  /\b(auto|bool|break|const|constexpr|continue|do|else|false|for|if|inline|int|return|static|struct|true|void|while)\b/;

/** @param {string} text */
export function coloured(text) {
  const [code, comment = ''] = text.split(/(\/\/.*)/);
  return [
    ...code.split(keywords).map((piece, place) =>
      place % 2 ? html('span', { class: 'keyword' }, piece) : piece),
    html('span', { class: 'comment' }, comment),
  ];
}

export class CodeView {
  /** @type {Listing[]} */
  listings = [];
  /** @type {Map<string, HTMLElement>} By file and line. */
  lines = new Map();
  /** @type {HTMLElement[]} */
  lit = [];

  /** @param {ParentNode} root */
  constructor(root) {
    /** @param {string} id */
    this.part = (id) => byId(id, HTMLElement, root);
    new ResizeObserver(() => this.showLit()).observe(this.part('listing'));
  }

  /** @param {Run} show */
  setShow(show) {
    this.listings = show.listings ?? listingsOf(listings, show);
    this.lines.clear();
    this.part('listing').replaceChildren(...this.listings.map(({ file, lines }) =>
      html('div', { class: 'function' }, ...lines.map(([number, text]) => {
        const line = html('div', {}, ...coloured(text));
        line.style.setProperty('--indent', String(Math.max(text.search(/\S/), 0)));
        this.lines.set(`${file}:${number}`, line);
        return line;
      }))));
    this.part('file').textContent =
      [...new Set(this.listings.map(({ file }) => file))].join(', ');
  }

  showLit() {
    // If a statement is too long to be seen whole, its first line wins.
    for (const line of [...this.lit].reverse()) scrollWithin(this.part('listing'), line);
  }

  /**
   * @param {Run} show
   * @param {number} at
   */
  draw(show, at) {
    const moment = show.moments?.[at];
    const listing = moment && listingAt(this.listings, moment);
    const statement = listing ? statementAt(listing, moment) : [];
    for (const line of this.lit) line.removeAttribute('aria-current');
    this.lit = statement.flatMap(([number]) => this.lines.get(`${listing?.file}:${number}`) ?? []);
    for (const line of this.lit) line.setAttribute('aria-current', 'step');
    this.showLit();
    const text = statement.map(([, each]) => each.trim()).join(' ');
    this.part('line').replaceChildren(...(text ? coloured(text) : []));
    this.drawState(show, at);
  }

  /**
   * @param {Run} show
   * @param {number} at
   */
  drawState({ moments = [], frames = [] }, at) {
    const { frame = -1, list = '' } = moments[at] ?? {};
    this.part('list').textContent = list.replace(/^./, (first) => first.toUpperCase());
    const stack = stackOf(frames, frame);
    this.part('depth').textContent =
      stack.length ? `${counted(stack.length, 'call')}, the latest first:` : '';
    this.part('stack').replaceChildren(
      ...stack.map((call) => html('li', {}, callText(this.listings, frames[call]))));
  }
}
