// Chooses what a chapter's slides show, and in which order. It reads the forms
// and the marks that chapters/reference/slides.md lists.

/**
 * Blocks of the page that stay together, such as a sentence and its formula.
 * @typedef {object} Passage
 * @property {string} kind One of `formsOfBlocks`, or `text`.
 * @property {HTMLElement[]} blocks
 * @property {string} heading Of its section.
 * @property {boolean} opens Whether it comes before the first section.
 * @property {string} mark
 *
 * What one press brings. It takes several slides if it must.
 * @typedef {object} Beat
 * @property {HTMLElement[]} blocks
 * @property {HTMLElement[]} context What stays in sight above them, if there is room.
 * @property {string} heading
 * @property {string} [note] It follows the heading.
 * @property {HTMLElement} [run] The stepper that it leads to.
 * @property {string} [held] What the slide before it calls it, if it is held back.
 */

/** Paragraphs share a slide only up to so many. */
const mostWordsTogether = 80;

const sectionsForHome = ["Written problems", "Exercises", "The whole program"];

/** The first that fits gives a block its kind: a selector, and how its text begins. */
const formsOfBlocks = /** @type {const} */ ([
    ["aside", "p, blockquote", /^(You need:|Exercise:|Side trip\.|Edit\.|To paste\.|Beyond\.)/],
    ["aside", "pre", /^(g\+\+ |cp |\.\/|build\/)/],
    ["aside", ".fragment", /^int main\(|[}\n]\s*int main\(/],
    ["result", "blockquote", /^(Theorem|Lemma|Corollary) /],
    ["proof", "p", /^Proof\b/],
    ["question", "p:has(> strong:first-child)", /^\d+\. /],
    ["turn", "p:has([href*='#turn='])", /^Your turn\./],
    ["answer", "details", /^/],
    ["stepper", ".steps", /^/],
    ["figure", "figure", /^/],
    ["listing", ".fragment", /^/],
    ["table", ".table, pre", /^/],
]);

/** @param {Element | null | undefined} block */
const wordsIn = (block) => block?.textContent?.trim() ?? "";

/** @param {HTMLElement} block */
function kindOfBlock(block) {
    const forms = formsOfBlocks.filter(([kind]) => kind !== "aside" || !block.dataset.slide);
    return forms.find(([, tags, start]) => block.matches(tags) && start.test(wordsIn(block)))?.[0] ?? "text";
}

/** @type {(passage: Passage, block: HTMLElement) => boolean} */
function goesOn({ kind, blocks }, block) {
    const last = blocks[blocks.length - 1];
    if (kind === "proof") return !wordsIn(last).endsWith("∎");
    if (kind === "question") return !block.matches("details") && kindOfBlock(block) !== "question";
    if (kind !== "text" || block.dataset.slide) return false;
    return block.matches("[align], ul, ol") || (last.matches("[align]") && /^[a-z]/.test(wordsIn(block)));
}

/**
 * @param {Element} article
 * @returns {Passage[]} Of all sections but those that are left out.
 */
function passagesOf(article) {
    /** @type {Passage[]} */
    const passages = [];
    let [heading, opens, skippedLevel] = ["", true, Infinity];
    for (const block of article.children) {
        if (!(block instanceof HTMLElement) || block.matches(".origin")) continue;
        if (!wordsIn(block) && !block.querySelector("img")) continue;
        const mark = block.dataset.slide ?? "";
        const last = passages.at(-1);
        if (block instanceof HTMLHeadingElement) {
            const level = Number(block.localName[1]);
            [heading, opens] = [wordsIn(block), level === 1];
            const isSkipped = mark ? mark === "skip" : sectionsForHome.includes(heading);
            if (level <= skippedLevel) skippedLevel = isSkipped ? level : Infinity;
        } else if (skippedLevel < Infinity) {
            continue;
        } else if (last?.heading === heading && goesOn(last, block)) {
            if (mark !== "skip") last.blocks.push(block);
        } else {
            passages.push({ kind: kindOfBlock(block), blocks: [block], heading, opens, mark });
        }
    }
    return passages;
}

/** @param {Passage} passage */
const textOf = ({ blocks }) => blocks.map(wordsIn).join(" ");

/** @param {Passage} passage */
const asks = (passage) => /\?$|\b(Guess|Predict)\b/.test(textOf(passage));

/** @param {Passage | undefined} passage */
const isExhibit = (passage) => ["figure", "table", "listing"].includes(passage?.kind ?? "");

/**
 * Prose is left to the lecturer, but for what the other slides rest on.
 * @type {(passage: Passage, next?: Passage) => boolean}
 */
function isShown(passage, next) {
    const { kind, blocks, heading, opens, mark } = passage;
    if (mark || blocks[0].dataset.with) return mark !== "skip";
    // A few lines that only declare a type or a constant.
    if (kind === "listing" && blocks[0].children.length <= 10 && !/\)( const)? {/.test(textOf(passage))) return false;
    if (kind !== "text") return kind !== "aside";
    if (opens || heading === "Summary" || blocks.some((block) => block.matches("[align], :has(em)"))) return true;
    if (!next || next.kind === "text" || !isShown(next)) return false;
    if (next.kind === "listing") return !textOf(next).startsWith("//");
    return isExhibit(next) || next.kind === "stepper" || asks(passage) || textOf(passage).endsWith(":");
}

/**
 * The figure that a passage's mark `with` names.
 * @type {(passage: Passage) => HTMLElement[]}
 */
function figureFor({ blocks: [first] }) {
    const images = [...document.querySelectorAll(".prose figure img")];
    const figure = images.find((image) => image.getAttribute("src") === first.dataset.with)?.closest("figure");
    return figure ? [figure] : [];
}

/**
 * Whether a passage shares the slide of what is above it.
 * @type {(passage: Passage, before: Passage, above: Beat) => boolean}
 */
function joins(passage, before, above) {
    if (above.held || passage.blocks[0].dataset.with) return false;
    // An input, and what a program makes of it.
    if (before.kind !== "text") return [before, passage].every(({ blocks }) => blocks[0].matches("pre"));
    if (isExhibit(passage)) return true;
    if (passage.kind !== "text" && (passage.kind !== "result" || above.context.length > 0)) return false;
    const said = above.blocks.map(wordsIn).join(" ");
    if (passage.heading === "Summary") return passage.blocks[0].matches(":has(> strong)");
    return !said.includes("?") && `${said} ${textOf(passage)}`.split(/\s+/).length <= mostWordsTogether;
}

/**
 * What is held back, under what it answers or proves.
 * @type {(passage: Passage, above: Beat) => Beat}
 */
function heldBeat(passage, above) {
    const { kind, blocks, heading } = passage;
    const figure = figureFor(passage);
    const context = [...(figure.length ? figure : above.context), ...above.blocks];
    if (kind === "proof")
        return { blocks, context, heading, held: "Proof", note: `proof of ${wordsIn(above.blocks.at(-1)?.querySelector("strong"))}` };
    const folded = [...blocks[0].querySelectorAll(":scope > :not(summary, .origin, [data-slide=skip])")]
        .filter((block) => block instanceof HTMLElement);
    return { blocks: kind === "answer" ? folded : blocks, context, heading, held: "Answer" };
}

/**
 * @param {Element} article
 * @returns {Beat[][]} The topics. Skip goes from one to the next.
 */
export function topicsOf(article) {
    const passages = passagesOf(article);
    /** @type {Beat[][]} */
    const topics = [];
    /** @type {Map<Passage | undefined, Beat>} Of those that are shown. */
    const beats = new Map();
    passages.forEach((passage, at) => {
        const { kind, blocks, heading, mark } = passage;
        const [before, next] = [passages[at - 1], passages[at + 1]].map((each) => (each?.heading === heading ? each : undefined));
        const above = beats.get(kind === "proof" ? passages.slice(0, at).filter((each) => each.kind === "result").at(-1) : before);
        const isFolded = kind === "proof" || kind === "answer";
        if (!isShown(passage, next) || (isFolded && !above)) return;
        const leads = next && (isExhibit(next) || next.kind === "stepper") && isShown(next);
        if (above && (isFolded || mark === "hold" || (kind === "table" && before?.kind === "text" && asks(before)))) {
            const beat = heldBeat(passage, above);
            topics[topics.length - 1].push(beat);
            beats.set(passage, beat);
        } else if (before && above && joins(passage, before, above) && !(kind === "text" && leads)) {
            above.blocks.push(...blocks);
            beats.set(passage, above);
        } else {
            // Prose just below an exhibit is about it, unless it leads to the next one.
            const isComment = kind === "text" && above && !leads && isExhibit(before) &&
                (before?.kind !== "listing" || blocks[0].matches(":has(code)"));
            const isReplaced = before?.kind === "figure" && blocks[0].dataset.with;
            const context = [...(isComment && !isReplaced ? before?.blocks ?? [] : []), ...figureFor(passage)];
            const isPreface = kind === "text" && leads && next.kind === "stepper" && context.length === 0;
            const beat = { blocks: [...blocks], context, heading, run: isPreface ? next.blocks[0] : undefined };
            topics.push([beat]);
            beats.set(passage, beat);
        }
    });
    return topics;
}
