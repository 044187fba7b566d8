// Lays a beat out on slides of 1280 by 720. It tries a layout and measures it, so
// the result holds for the fonts of the machine at hand. All is in pixels.
import { html } from "../../code/tools/playground/dom.js";
import { bestCut, copyForSlide, countUnits, partOf, reminderOf } from "./slide-cuts.js";
import { SlideStepper } from "./slide-stepper.js";
/** @import { Beat } from "./slide-topics.js" */

/** Of the text. Code has four fifths of it, and nothing has less. */
const textSizes = [34, 30, 27.5, 25];
/** Of a figure's smallest label. For less than `good`, the text gives way. */
const labelSizes = { least: 18, good: 22, most: 36 };
/** How much drawing.css enlarges the labels of a figure whose address names its drawing. */
const largerLabels = 1.1;
const tallestFigure = 712;

/** @type {(heading: string, note: string, ...blocks: HTMLElement[]) => HTMLElement} */
export function slideOf(heading, note, ...blocks) {
    return html("section", { class: "slide" },
        html("h2", {}, heading, html("span", { class: "note" }, note && ` · ${note}`)),
        html("div", { class: "matter" }, ...blocks));
}

/** @param {Element} slide */
const overflows = (slide) => [...slide.querySelectorAll(".matter, .matter > *")].some((box) =>
    box.scrollWidth > box.clientWidth + 1 || (box.matches(".matter") && box.scrollHeight > box.clientHeight));

/**
 * Makes a slide's text as large as will fit: with a line for each sentence, if it can be.
 * @param {HTMLElement} slide
 */
function fitText(slide) {
    const isProse = !slide.querySelector(".matter > :not(p, ul, ol), .matter > p strong");
    const spread = isProse && !slide.dataset.held ? textSizes.slice(0, -1) : [];
    return [...spread, ...textSizes].some((size, at) => {
        slide.dataset.layout = at < spread.length ? "spread" : "";
        slide.style.fontSize = `${size}px`;
        return !overflows(slide);
    });
}

/**
 * Gives the figure the room that the text leaves: below it, beside it or, at need,
 * from the top of the slide to its foot.
 * @type {(slide: HTMLElement, room: HTMLElement, image: HTMLImageElement) => boolean}
 */
function fitFigure(slide, room, image) {
    const [width, height] = ["width", "height"].map((name) => Number(image.getAttribute(name)));
    const isBare = image.src.endsWith("#bare");
    // A figure with no labels is sized as if it had some that suit it.
    let share = (!isBare && Number(image.dataset.label)) || (labelSizes.good * height) / width / tallestFigure;
    if (((tallestFigure * width) / height) * share < labelSizes.least) {
        image.src += "#graph0";
        share *= largerLabels;
    }
    /** @param {{layout: string, size: number, column: number}} way */
    const labelsIn = ({ layout, size, column }) => {
        slide.dataset.layout = layout;
        slide.style.fontSize = `${size}px`;
        slide.style.setProperty("--column", `${column}px`);
        const shown = Math.floor(Math.min(room.clientWidth, (room.clientHeight * width) / height, labelSizes.most / share));
        return { shown, label: overflows(slide) ? 0 : shown * share };
    };
    const tried = [];
    const columns = { below: [0], beside: [640, 520, 400], tall: [520, 400, 250] };
    for (const size of textSizes.slice(1)) {
        for (const [layout, widths] of Object.entries(columns))
            for (const column of widths) {
                const way = { layout, size, column };
                const { label } = labelsIn(way);
                // A narrow column is harder to read, and a heading is best at the top.
                const price = layout === "below" ? 0 : (700 - column) / 100 + (layout === "tall" ? 4 : 0);
                tried.push({ way, label, worth: label < labelSizes.least ? label - 100 : label - price });
            }
        tried.sort((one, other) => other.worth - one.worth);
        if (tried[0].label >= labelSizes.good) break;
    }
    const { shown, label } = labelsIn(tried[0].way);
    image.style.width = `${shown}px`;
    return label >= labelSizes.least;
}

/**
 * Puts the first picture of a stepper under the words that lead to it, if there is room.
 * @type {(slide: HTMLElement, run: HTMLElement) => boolean}
 */
function fitPreview(slide, run) {
    const { element } = new SlideStepper(run);
    element.classList.add("preview");
    slide.lastElementChild?.append(element);
    const fits = textSizes.slice(1).some((size) => {
        slide.style.fontSize = `${size}px`;
        return !overflows(slide);
    });
    if (!fits) element.remove();
    return fits;
}

/** The types and functions that a listing defines.
 * @param {Element} listing */
function namesIn(listing) {
    const lines = [...listing.children].map(({ textContent }) => textContent ?? "");
    const heads = /^(?:(?:struct|class) (\w+)|(?: {4})?(?!return|else)\w[\w:<>,& ]* (\w+)\((?!.*\);$).*[{,()]$)/;
    return [...new Set(lines.flatMap((line) => line.match(heads)?.slice(1).filter(Boolean) ?? []))].join(", ");
}

/**
 * @param {Beat} beat
 * @param {HTMLElement} bench Where a slide can be measured. It is left empty.
 * @param {boolean} isFirst Whether it begins the chapter.
 * @returns {{slide: HTMLElement, source: HTMLElement}[]} Each with its first block in the page.
 */
export function slidesOfBeat({ blocks, context, heading, note = "", held = "", run }, bench, isFirst) {
    const waiting = blocks.map((source) => ({ source, copy: copyForSlide(source), isRest: false }));
    const kept = context.map(reminderOf);
    /** @type {{slide: HTMLElement, source: HTMLElement}[]} */
    const done = [];

    /** @param {HTMLElement[]} copies */
    function attempt(copies) {
        const listing = copies.find((copy) => copy.matches(".fragment:not(.context)"));
        const names = listing && namesIn(listing);
        const notes = [note, names, waiting[0].isRest && !names && "continued"];
        const parts = copies.map((copy) => /** @type {HTMLElement} */ (copy.cloneNode(true)));
        const slide = slideOf(heading, notes.filter(Boolean).join(", "), ...parts);
        slide.classList.toggle("title", isFirst && done.length === 0);
        if (held) slide.dataset.held = held;
        bench.replaceChildren(slide);
        const [room, another] = slide.querySelectorAll("figure > .room");
        const image = room?.querySelector("img");
        if (!(room instanceof HTMLElement && image)) return { slide, fits: (run && fitPreview(slide, run)) || fitText(slide) };
        // The caption is text, and the picture stands apart from it.
        const figure = /** @type {HTMLElement} */ (room.parentElement);
        slide.append(room);
        if (!figure.textContent && parts.length > 1) figure.remove();
        return { slide, fits: !another && fitFigure(slide, room, image) };
    }

    /** @type {(most: number, fits: (count: number) => boolean) => number} */
    function mostThatFit(most, fits) {
        let least = 0;
        while (least < most) {
            const middle = Math.ceil((least + most) / 2);
            if (fits(middle)) least = middle;
            else most = middle - 1;
        }
        return least;
    }

    while (waiting.length > 0) {
        const copies = waiting.map(({ copy }) => copy);
        const [first] = copies;
        const { source } = waiting[0];
        // The context gives way from its top. But words that a mark ties to a figure are cut first.
        const least = source.dataset.with && first.matches("p") ? partOf(first, 0, 1) : first;
        let above = first.matches(".fragment, pre") && !held ? [] : kept;
        while (above.length > 0 && !attempt([...above, least]).fits) above = above.slice(1);
        let count = mostThatFit(copies.length, (some) => attempt([...above, ...copies.slice(0, some)]).fits);
        // A formula stays with the sentence that leads to it.
        if (count > 1 && copies[count]?.matches("[align]")) --count;
        const units = count > 0 ? 0
            : mostThatFit(countUnits(first) - 1, (some) => attempt([...above, partOf(first, 0, some)]).fits);
        if (units > 0) {
            const cut = bestCut(first, units);
            done.push({ source, slide: attempt([...above, partOf(first, 0, cut)]).slide });
            waiting[0] = { source, copy: partOf(first, cut), isRest: true };
        } else {
            // What can be neither fitted nor cut is shown as it is, and a test finds it.
            const taken = Math.max(count, 1);
            done.push({ source, slide: attempt([...above, ...copies.slice(0, taken)]).slide });
            waiting.splice(0, taken);
        }
    }
    bench.replaceChildren();
    return done;
}
