// Chooses what a chapter's slides show, and in which order. It reads the forms
// and the marks that chapters/reference/slides.md lists.

/**
 * Blocks of the page that stay together, such as a sentence and its formula.
 * @typedef {object} Passage
 * @property {string} kind A key of `formsOfBlocks`, or `text`.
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
 * @property {string} [held] What the slide before it calls it, if it is held back.
 */

const sectionsForHome = ["Written problems", "Exercises", "The whole program"];

/** The first that fits gives a block its kind: a selector, and how its text begins. */
const formsOfBlocks = /** @type {const} */ ([
    ["aside", "p, blockquote", /^(You need:|Exercise:|Side trip\.|Edit\.|To paste\.|Beyond\.)/],
    ["aside", "pre", /^(?!\$ )(g\+\+|\.\/|build\/|cmake)/],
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

/** @param {Element | undefined} block */
const wordsIn = (block) => block?.textContent?.trim() ?? "";

/** @param {Element} block */
function kindOfBlock(block) {
    return formsOfBlocks.find(([, tags, start]) => block.matches(tags) && start.test(wordsIn(block)))?.[0] ?? "text";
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
const asks = ({ blocks }) => /\?$|\b(Guess|Predict)\b/.test(wordsIn(blocks.at(-1)));

/** Prose is left to the lecturer, but for what the other slides rest on.
 * @type {(passage: Passage, next: Passage | undefined) => boolean} */
function isShown(passage, next) {
    const { kind, blocks, heading, opens, mark } = passage;
    if (mark || blocks[0].dataset.with) return mark !== "skip";
    if (kind !== "text") return kind !== "aside";
    if (opens || heading === "Summary") return true;
    if (blocks.some((block) => block.matches("[align], :has(em)"))) return true;
    if (!next || next.kind === "text" || !isShown(next, undefined)) return false;
    if (next.kind === "listing") return !wordsIn(next.blocks[0]).startsWith("//");
    return ["table", "stepper"].includes(next.kind) || asks(passage) || wordsIn(blocks.at(-1)).endsWith(":");
}

/** The figure that a passage's mark `with` names.
 * @type {(passage: Passage) => HTMLElement[]} */
function figureFor({ blocks: [first] }) {
    const images = [...document.querySelectorAll(".prose figure img")];
    const figure = images.find((image) => image.getAttribute("src") === first.dataset.with)?.closest("figure");
    return figure ? [figure] : [];
}

/**
 * @param {Element} article
 * @returns {Beat[][]} The topics. Skip goes from one to the next.
 */
export function topicsOf(article) {
    const passages = passagesOf(article);
    /** @type {(at: number, offset: number) => Passage | undefined} */
    const beside = (at, offset) =>
        passages[at + offset]?.heading === passages[at].heading ? passages[at + offset] : undefined;
    /** @type {Beat[][]} */
    const topics = [];
    /** @type {HTMLElement[]} The figure or table that the prose may still be about. */
    let subject = [];
    /** @type {Beat | undefined} That of the passage just above, if it was shown. */
    let above;
    let result = "";
    passages.forEach((passage, at) => {
        const { kind, blocks, heading, mark } = passage;
        const before = beside(at, -1);
        if (!before || kind !== "text") subject = [];
        if (!isShown(passage, beside(at, 1))) {
            above = undefined;
            subject = [];
            return;
        }
        /** @type {Beat} */
        const beat = { blocks: [...blocks], context: figureFor(passage), heading };
        const lead = before?.kind === "text" ? above : undefined;
        const latest = topics.at(-1)?.at(-1);
        if (kind === "result") result = wordsIn(blocks[0]).match(/^\w+ [\d.]*\d/)?.[0] ?? "";
        if (kind === "proof") {
            const statement = passages.slice(0, at).filter((each) => each.kind === "result").at(-1);
            if (statement?.mark === "skip") return;
            Object.assign(beat, { held: "Proof", note: `proof of ${result}` });
            beat.context.push(...(statement?.blocks ?? []));
        } else if (kind === "answer" && !above) {
            return;
        } else if (kind === "answer" || mark === "hold" || (kind === "table" && lead && before && asks(before))) {
            beat.held = "Answer";
            if (kind === "answer")
                beat.blocks = [...blocks[0].querySelectorAll(":scope > :not(summary, .origin, [data-slide=skip])")]
                    .filter((block) => block instanceof HTMLElement);
            if (!beat.context.length && above) beat.context = [...above.context, ...above.blocks];
        } else if (kind === "text" && !beat.context.length) {
            beat.context = subject;
        }

        if (beat.held && latest) {
            topics[topics.length - 1].push(beat);
        } else if (lead && !lead.held && ["figure", "table", "listing"].includes(kind)) {
            // The sentences that lead to it share its slide, and leave the last subject.
            if (!before?.blocks[0].dataset.with) lead.context = beat.context;
            lead.blocks.push(...blocks);
        } else {
            topics.push([beat]);
        }
        above = topics.at(-1)?.at(-1);
        if (kind === "figure" || kind === "table") subject = blocks;
    });
    return topics;
}
