// A stepper on a slide: the picture, its sentence, and the code round the lit line.
import { BoardView } from "../../code/tools/playground/board.js";
import { coloured } from "../../code/tools/playground/code.js";
import { pictureOf } from "../../code/tools/playground/diagram.js";
import { byId, counted, html, withWholeCells } from "../../code/tools/playground/dom.js";
import { GraphView } from "../../code/tools/playground/graph.js";
import { callText, listingAt, statementAt } from "../../code/tools/playground/lines.js";
import { listings } from "../../code/tools/playground/listings.js";
/** @import { Diagram } from "../../code/tools/playground/diagram.js" */
/** @import { Run, Show } from "../../code/tools/playground/types.js" */

/** slide-stepper.css leaves room for so many. */
const linesOfCode = 5;

const slideStepperMarkup = `
    <style>{{pictures.css}} {{code.css}} {{diagram.css}} {{slide-stepper.css}}</style>
    <div id="scene">
        <div id="board"><svg id="board-picture" role="img" aria-label="The board"></svg><div id="cells" hidden></div></div>
        <svg id="graph" role="img" viewBox="0 0 120 220"></svg>
    </div>
    <p id="caption" role="status"></p>
    <div id="excerpt" class="function"></div>
    <p id="progress"></p>`;

/** @typedef {(at: number) => string} Painter It draws a step, and returns its tally. */

/** @type {(root: ShadowRoot, show: Show) => Painter} */
function boardPainter(root, show) {
    const [board, graph] = [new BoardView(root), new GraphView(root)];
    board.setLayout(show.layout);
    graph.setLayout(show.layout);
    byId("board", HTMLElement, root).style.aspectRatio = `${show.layout.width} / ${show.layout.height}`;
    return (at) => {
        const scene = show.scenes[at];
        board.draw(scene, { ...show, clashes: show.moments?.[at]?.clashes ?? show.clashes });
        graph.draw(scene);
        return counted(scene.placement.length, "blockhouse");
    };
}

/** @type {(root: ShadowRoot, diagrams: Diagram[]) => Painter} */
function diagramPainter(root, diagrams) {
    return (at) => {
        const pictures = diagrams[at].panels.map(pictureOf);
        const sizes = pictures.map(({ viewBox }) => viewBox.baseVal);
        const across = sizes.reduce((sum, { width }) => sum + width, 0);
        const down = Math.max(...sizes.map(({ height }) => height));
        pictures.forEach(({ style }, place) => {
            const { width } = sizes[place];
            style.width = `min(${width / across} * (100cqw - ${8 * (sizes.length - 1)}px), ${width / down} * 100cqh)`;
        });
        byId("scene", HTMLElement, root).replaceChildren(...pictures);
        return diagrams[at].tally;
    };
}

export class SlideStepper {
    element = html("div", { class: "run" });
    root = this.element.attachShadow({ mode: "open" });
    at = 0;

    /** @param {Element} steps A run of stills, with the run in its data-show. */
    constructor(steps) {
        const run = JSON.parse(steps.getAttribute("data-show") ?? "");
        this.root.innerHTML = slideStepperMarkup;
        /** @type {Run} */
        this.run = run;
        this.last = run.scenes.length - 1;
        this.paint = run.layout ? boardPainter(this.root, run) : diagramPainter(this.root, run.scenes);
        this.goTo(0);
    }

    /** @param {number} step */
    goTo(step) {
        const at = (this.at = Math.max(0, Math.min(step, this.last)));
        const { scenes, moments, frames } = this.run;
        const call = frames?.[moments?.[at]?.frame ?? -1];
        const facts = [`Step ${at + 1} of ${this.last + 1}`, this.paint(at), call && callText(listings, call), moments?.[at]?.list];
        byId("progress", HTMLElement, this.root).textContent = facts.filter(Boolean).join(" · ");
        byId("caption", HTMLElement, this.root).replaceChildren(...withWholeCells(scenes[at].caption));
        byId("excerpt", HTMLElement, this.root).replaceChildren(...this.excerpt());
    }

    /** The lit statement, with its neighbours in its function. */
    excerpt() {
        const moment = this.run.moments?.[this.at];
        const listing = moment && listingAt(listings, moment);
        if (!listing) return [];
        const { lines } = listing;
        const lit = statementAt(listing, moment);
        const centred = lines.indexOf(lit[0]) - Math.max(Math.floor((linesOfCode - lit.length) / 2), 0);
        const first = Math.max(0, Math.min(centred, lines.length - linesOfCode));
        return lines.slice(first, first + linesOfCode).map((line) =>
            html("div", lit.includes(line) ? { "aria-current": "step" } : {}, ...coloured(line[1])));
    }
}
