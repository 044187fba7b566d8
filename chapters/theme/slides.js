// The Present button, and the show that it begins: its keys, buttons and address.
// book-tool joins the imports to this script, so top-level names must differ, and
// fills in the style.
import { html, svg } from "../../code/tools/playground/dom.js";
import { throttled } from "../../code/tools/playground/steps.js";
import { copyForSlide } from "./slide-cuts.js";
import { slideOf, slidesOfBeat } from "./slide-layout.js";
import { SlideStepper } from "./slide-stepper.js";
import { topicsOf } from "./slide-topics.js";

/**
 * @typedef {object} Slide
 * @property {HTMLElement} slide
 * @property {HTMLElement} source Where it comes from, in the page.
 * @property {number} topic
 * @property {string} [held] What it is, if it begins something that is held back.
 * @property {SlideStepper} [stepper]
 */

/** @typedef {keyof Deck["actions"]} Action */

/** @type {Record<string, Action>} A clicker sends PageDown and PageUp, or arrows. */
const slideKeys = {
    ArrowRight: "next", ArrowDown: "next", PageDown: "next", " ": "next",
    ArrowLeft: "back", ArrowUp: "back", PageUp: "back", "Shift+ ": "back",
    "Shift+ArrowRight": "skip", s: "skip", "Shift+ArrowLeft": "rewind",
    Home: "first", End: "last", f: "screen", Escape: "leave",
};

/** @type {[Action, string, string][]} Each with its name and its picture. */
const slideButtons = [
    ["leave", "Back to the chapter (Escape)", "M4 4 20 20M20 4 4 20"],
    ["screen", "Full screen (F)", "M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6"],
    ["theme", "Light or dark", "M12 3a9 9 0 0 0 0 18A9 9 0 0 0 12 3v18M12 8h8M12 12h9M12 16h8"],
    ["skip", "Skip the rest of this stepper, proof or listing (S)", "M4 4l8 8-8 8M12 4l8 8-8 8"],
    ["back", "Back", "M16 4l-8 8 8 8"],
    ["next", "Next", "M8 4l8 8-8 8"],
];

/**
 * @param {Element} article
 * @param {HTMLElement} bench
 * @returns {Slide[]}
 */
function slidesOf(article, bench) {
    return topicsOf(article).flatMap((beats, topic) => beats.flatMap((beat, place) => {
        const { blocks: [source], heading, held } = beat;
        const task = source.querySelector("a[href*='#turn=']");
        if (source.matches(".steps")) {
            const stepper = new SlideStepper(source);
            return [{ slide: slideOf(heading, "", stepper.element), source, topic, held, stepper }];
        }
        if (task instanceof HTMLAnchorElement) {
            const frame = html("iframe", { title: task.text, "data-src": `playground.html?slide${task.hash}` });
            return [{ slide: slideOf(heading, "your turn", frame, copyForSlide(source)), source, topic, held }];
        }
        return slidesOfBeat(beat, bench, topic + place === 0)
            .map((made, part) => /** @type {Slide} */ ({ ...made, topic, held: part === 0 ? held : undefined }));
    }));
}

class Deck {
    /** @type {Slide[]} */
    slides = [];
    at = 0;
    stack = html("div", { class: "slides" });
    count = html("p", { id: "slide-count", role: "status" });
    cue = html("button", { id: "slide-cue", type: "button" });
    bar = html("nav", { "aria-label": "Slides" }, this.cue);
    element = html("div", { id: "deck", role: "dialog", "aria-label": "Slides", tabindex: -1 },
        html("style", {}, `{{slides.css}}`), this.stack, this.bar);
    address = throttled(() => {
        const step = this.slides[this.at].stepper?.at;
        history.replaceState(history.state, "", `#slide=${this.at + 1}${step ? `&step=${step + 1}` : ""}`);
    });

    actions = {
        next: () => this.move(1),
        back: () => this.move(-1),
        skip: () => {
            const after = this.slides.findIndex(({ topic }) => topic > this.slides[this.at].topic);
            if (after >= 0) this.goTo(after, 0);
        },
        rewind: () => {
            const { topic } = this.slides[this.slides[this.at].stepper?.at ? this.at : Math.max(this.at - 1, 0)];
            this.goTo(this.slides.findIndex((each) => each.topic === topic), 0);
        },
        first: () => this.goTo(0, 0),
        last: () => this.goTo(this.slides.length - 1, 0),
        screen: () => {
            if (document.fullscreenElement) document.exitFullscreen();
            else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
        },
        theme: () => document.getElementById("theme-switch")?.click(),
        leave: () => this.leave(),
    };

    /** @param {Element} article */
    constructor(article) {
        this.article = article;
        for (const [action, name, d] of slideButtons) {
            const button = html("button", { id: `slide-${action}`, type: "button", title: name, "aria-label": name },
                svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d })));
            button.onclick = this.actions[action];
            button.hidden = action === "screen" && !document.fullscreenEnabled;
            this.bar.append(button);
        }
        this.bar.append(this.count);
        this.cue.onclick = this.actions.next;
        // A clicked button that kept the focus would take the next Space.
        this.bar.onmousedown = (event) => event.preventDefault();
        addEventListener("keydown", (event) => {
            if (!this.isOpen || event.altKey || event.ctrlKey || event.metaKey) return;
            if (event.key === " " && event.target instanceof HTMLButtonElement) return;
            if (this.press(event.key, event.shiftKey)) event.preventDefault();
        });
        // A task passes on the keys that it does not need.
        addEventListener("message", ({ source, data }) => {
            if (this.isOpen && source === this.task?.contentWindow) this.press(String(data.key), data.shiftKey);
        });
        addEventListener("resize", () => this.fit());
    }

    get isOpen() {
        return this.element.isConnected;
    }

    get task() {
        return this.slides[this.at].slide.querySelector("iframe");
    }

    /** @type {(key: string, shifted: boolean) => boolean} */
    press(key, shifted) {
        const action = slideKeys[shifted ? `Shift+${key}` : key] ?? slideKeys[key.toLowerCase()];
        if (action) this.actions[action]();
        return Boolean(action);
    }

    fit() {
        this.element.style.setProperty("--scale", String(Math.min(innerWidth / 1280, innerHeight / 720)));
    }

    /** @param {boolean} covered */
    coverPage(covered) {
        for (const part of document.querySelectorAll("body > :is(header, main)")) part.toggleAttribute("inert", covered);
    }

    open() {
        if (this.isOpen) return;
        document.body.append(this.element);
        this.coverPage(true);
        this.fit();
        if (this.slides.length > 0) return;
        const bench = this.element.appendChild(html("div", {}));
        this.slides = slidesOf(this.article, bench);
        bench.remove();
        this.slides.forEach(({ slide }, at) => (slide.dataset.number = String(at + 1)));
        this.stack.append(...this.slides.map(({ slide }) => slide));
    }

    /** Begins at the slide for the part of the chapter that is in the window. */
    present() {
        const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
        const passed = new Set([...this.article.children].filter((block) => block.getBoundingClientRect().bottom <= top + 1));
        this.open();
        const at = this.slides.findIndex(({ source }) => ![...passed].some((block) => block.contains(source)));
        this.goTo(at < 0 ? Infinity : at, 0);
    }

    close() {
        this.address.cancel();
        this.element.remove();
        this.coverPage(false);
        if (document.fullscreenElement) document.exitFullscreen();
    }

    /** Goes to the slide's place in the chapter. */
    leave() {
        const { source } = this.slides[this.at];
        const section = [...this.article.querySelectorAll("h2, h3")]
            .filter((heading) => heading.compareDocumentPosition(source) & Node.DOCUMENT_POSITION_FOLLOWING).at(-1);
        this.close();
        history.replaceState(history.state, "", section ? `#${section.id}` : location.pathname + location.search);
        document.getElementById("present")?.focus({ preventScroll: true });
        if (this.at === 0) scrollTo(0, 0);
        else (source.closest("details") ?? source).scrollIntoView();
    }

    /** @param {1 | -1} by */
    move(by) {
        const { stepper } = this.slides[this.at];
        if (stepper && stepper.at !== (by > 0 ? stepper.last : 0)) this.goTo(this.at, stepper.at + by);
        // Going back finds a stepper as it was left.
        else if (this.slides[this.at + by]) this.goTo(this.at + by, by > 0 ? 0 : undefined);
    }

    /** @type {(at: number, step?: number) => void} */
    goTo(at, step) {
        const { slides } = this;
        const hadFocus = slides[this.at].slide.contains(document.activeElement);
        slides[this.at].slide.classList.remove("current");
        this.at = Math.max(0, Math.min(at, slides.length - 1));
        const { slide, stepper } = slides[this.at];
        slide.classList.add("current");
        if (step !== undefined) stepper?.goTo(step);
        if (this.task && !this.task.src) this.task.src = this.task.dataset.src ?? "";
        this.cue.textContent = slides[this.at + 1]?.held ?? "";
        this.cue.hidden = !this.cue.textContent;
        this.count.replaceChildren(html("span", {}, String(this.at + 1)), " ", html("span", {}, `/ ${slides.length}`));
        if (hadFocus || !this.element.contains(document.activeElement) || document.activeElement?.matches("[hidden]"))
            this.element.focus();
        this.address.soon();
    }

    /** `#slide=12&step=5` opens the show there, and any other address closes it. */
    followAddress() {
        const fields = new URLSearchParams(location.hash.slice(1));
        const [slide, step] = ["slide", "step"].map((name) => Math.trunc(Number(fields.get(name))) || 1);
        if (fields.get("slide")) {
            this.open();
            this.goTo(slide - 1, step - 1);
        } else if (this.isOpen) {
            this.close();
        }
    }
}

for (const article of document.querySelectorAll("article.prose")) {
    const deck = new Deck(article);
    const button = html("button", { id: "present", type: "button", title: "Show this chapter as slides" }, "Present");
    button.onclick = () => deck.present();
    document.getElementById("theme-switch")?.before(button);
    addEventListener("hashchange", () => deck.followAddress());
    deck.followAddress();
}
