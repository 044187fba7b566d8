// Copies a block of the page for a slide, and cuts one that is too long.
import { html } from "../../code/tools/playground/dom.js";

/** What a cut never divides. */
const unitsOfCopy = ":scope > :is(.line, .sentence, li), tbody > tr";

/**
 * No line then ends inside "E ≥ 1" or "Theorem 5.2".
 * @param {string} text
 */
const withWholeFormulas = (text) => text
    .replace(/\s([≤≥<>×+−=])\s/g, "\u00a0$1\u00a0")
    .replace(/(Theorem|Lemma|Corollary)\s(?=\d)/g, "$1\u00a0");

/** @param {HTMLElement} paragraph */
function wrapSentences(paragraph) {
    const sentences = [html("span", { class: "sentence" })];
    for (const node of [...paragraph.childNodes]) {
        const parts = node instanceof Text ? withWholeFormulas(node.data).split(/(?<=[.?!]\s+)(?=[A-Z]|$)/) : [node];
        for (const part of parts) {
            sentences[sentences.length - 1].append(part);
            if (typeof part === "string" && /[.?!]\s+$/.test(part)) sentences.push(html("span", { class: "sentence" }));
        }
    }
    // The slides have no `main`, and their steppers no buttons.
    const isForPage = /<code[^>]*>main<|\bThe button "/;
    paragraph.replaceChildren(...sentences.filter(({ textContent, innerHTML }) =>
        textContent?.trim() && !isForPage.test(innerHTML)));
}

/**
 * It has no links and no ids, and its units are elements.
 * @param {HTMLElement} block
 * @returns {HTMLElement}
 */
export function copyForSlide(block) {
    const copy = /** @type {HTMLElement} */ (block.cloneNode(true));
    const image = copy.querySelector(".scroller img");
    if (image && block.dataset.slide === "bare") image.setAttribute("src", `${image.getAttribute("src")}#bare`);
    if (image) copy.querySelector(".scroller")?.replaceWith(html("div", { class: "room" }, image));
    for (const link of copy.querySelectorAll("a")) link.replaceWith(...link.childNodes);
    for (const part of [copy, ...copy.querySelectorAll("[id], [tabindex]")])
        for (const name of ["id", "tabindex", "style"]) part.removeAttribute(name);
    copy.classList.remove("records");
    if (copy.matches("p:not([align])")) wrapSentences(copy);
    if (copy.matches("pre"))
        copy.replaceChildren(...(copy.textContent ?? "").trimEnd().split("\n")
            .map((line) => html("div", { class: "line" }, line)));
    return copy;
}

/**
 * A block that was shown already, to go above what is said about it.
 * @param {HTMLElement} block
 */
export function reminderOf(block) {
    const copy = copyForSlide(block);
    copy.classList.add("context");
    // A caption may answer what is asked now.
    copy.querySelector("figcaption")?.remove();
    if (!copy.matches(".fragment")) return copy;
    const lastGap = [...copy.children].map(({ textContent }) => textContent?.trim()).lastIndexOf("");
    return partOf(copy, lastGap + 1);
}

/** @param {Element} copy */
export const countUnits = (copy) => copy.querySelectorAll(unitsOfCopy).length;

/**
 * The units from `first` up to `end`. A table keeps its headings.
 * @type {(copy: HTMLElement, first: number, end?: number) => HTMLElement}
 */
export function partOf(copy, first, end = Infinity) {
    const part = /** @type {HTMLElement} */ (copy.cloneNode(true));
    const units = [...part.querySelectorAll(unitsOfCopy)];
    units.forEach((unit, at) => {
        const isBlankEdge = (at === first || at === end - 1) && !unit.textContent?.trim();
        if (at < first || at >= end || isBlankEdge) unit.remove();
    });
    if (part instanceof HTMLOListElement) part.start += first;
    return part;
}

/**
 * Where to cut a copy of which `most` units fit a slide. The parts are of like
 * length, but code is cut at a blank line, or else before an outer statement.
 * @type {(copy: HTMLElement, most: number) => number}
 */
export function bestCut(copy, most) {
    const lines = [...copy.querySelectorAll(unitsOfCopy)].map(({ textContent }) => textContent ?? "");
    const even = lines.length / Math.ceil(lines.length / most);
    /** @param {number} at */
    const harm = (at) => {
        if (!copy.matches(".fragment, pre") || !lines[at].trim() || !lines[at - 1].trim()) return 0;
        const isBetween = /[;{}]\s*(\/\/.*)?$/.test(lines[at - 1]) && !/^\s*(}|\/\/)/.test(lines[at]);
        return lines.length + (isBetween ? lines[at].search(/\S/) : lines.length);
    };
    const costs = Array.from({ length: most }, (_, at) => harm(at + 1) + Math.abs(at + 1 - even));
    return costs.lastIndexOf(Math.min(...costs)) + 1;
}
