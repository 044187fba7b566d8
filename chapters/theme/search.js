// The search page. book-tool puts every section of the book, as a link that
// holds its text, in the <template> #search-index.
(() => {
    "use strict";

    /**
     * @typedef {object} Section
     * @property {string} address
     * @property {string} title the page's, then the section's
     * @property {string} heading the section's own title, folded
     * @property {string} text
     * @property {string} folded the text, folded
     */

    const form = /** @type {HTMLFormElement} */ (document.getElementById("search-form"));
    const input = /** @type {HTMLInputElement} */ (document.getElementById("query"));
    const status = /** @type {HTMLElement} */ (document.getElementById("search-status"));
    const results = /** @type {HTMLElement} */ (document.getElementById("search-results"));
    const index = /** @type {HTMLTemplateElement} */ (document.getElementById("search-index"));

    /**
     * Drops case and accents, so that "konig" finds "König". Keeps the length.
     * @param {string} text
     * @returns {string}
     */
    function fold(text) {
        return text
            .replace(/[\u00c0-\u024f]/g, (letter) => letter.normalize("NFD")[0])
            .replace(/’/g, "'")
            .replace(/–/g, "-")
            .toLowerCase();
    }

    /** @type {Section[]} */
    const sections = [...index.content.querySelectorAll("a")].map((link) => {
        const { page = "", section = "" } = link.dataset;
        const text = link.text.replace(/\s+/g, " ").trim();
        return {
            address: link.getAttribute("href") ?? "",
            title: page === section ? page : `${page} › ${section}`,
            heading: fold(section),
            text,
            folded: fold(text),
        };
    });

    /**
     * Zero unless every word is there. Headings and whole phrases count most.
     * @param {Section} section
     * @param {string[]} words
     * @returns {number}
     */
    function score({ heading, folded }, words) {
        /** @type {(word: string) => number} */
        const weight = (word) =>
            (heading.includes(word) ? 10 : 0) + Math.min(folded.split(word).length - 1, 5);
        const weights = words.map(weight);
        if (weights.includes(0)) return 0;
        return weights.reduce((sum, one) => sum + one) + 5 * weight(words.join(" "));
    }

    /**
     * The text around the first match, with the match marked.
     * @param {Section} section
     * @param {string[]} words
     * @returns {HTMLElement}
     */
    function excerpt({ text, folded }, words) {
        const found = [words.join(" "), ...words].find((word) => folded.includes(word)) ?? "";
        const start = folded.indexOf(found);
        const end = start + found.length;
        const from = start > 70 ? text.lastIndexOf(" ", start - 70) + 1 : 0;
        const to = text.indexOf(" ", end + 110);
        const mark = document.createElement("mark");
        mark.textContent = text.slice(start, end);
        const paragraph = document.createElement("p");
        paragraph.append(from > 0 ? "… " : "", text.slice(from, start), mark);
        paragraph.append(to < 0 ? text.slice(end) : `${text.slice(end, to)} …`);
        return paragraph;
    }

    /**
     * @param {Section} section
     * @param {string[]} words
     * @returns {HTMLElement}
     */
    function result(section, words) {
        const link = document.createElement("a");
        link.href = section.address;
        link.textContent = section.title;
        const item = document.createElement("li");
        item.append(link, excerpt(section, words));
        return item;
    }

    function search() {
        const words = fold(input.value).split(/\s+/).filter(Boolean);
        const hits = (words.length ? sections : [])
            .map((section) => ({ section, score: score(section, words) }))
            .filter((hit) => hit.score > 0)
            .sort((a, b) => b.score - a.score);
        results.replaceChildren(...hits.map((hit) => result(hit.section, words)));
        if (!words.length) status.textContent = "";
        else if (!hits.length) status.textContent = "No section has all of these words.";
        else status.textContent = `Found in ${hits.length} section${hits.length > 1 ? "s" : ""}.`;
    }

    input.addEventListener("input", () => {
        search();
        // So that Back returns to these results.
        history.replaceState(null, "", `#${encodeURIComponent(input.value)}`);
    });
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        results.querySelector("a")?.focus();
    });
    form.hidden = false;
    input.value = new URLSearchParams(`q=${location.hash.slice(1)}`).get("q") ?? "";
    input.focus();
    search();
})();
