// Walks through a chapter's slides, and measures what is on the screen.
import { readBuilt } from "./contents.mjs";

export const projector = { viewport: { width: 1280, height: 720 } };

/**
 * Runs in a page. Lists what leaves the screen, its box or its line, what lies
 * over something else, and any text under 20 px or label under 18 px.
 * `scale` is how much the page is enlarged, if it is in a frame.
 */
export function faultsIn(root, scale = 1) {
    const faults = new Set();
    const all = (node) => [...node.querySelectorAll("*")].flatMap((each) =>
        [each, ...(each.shadowRoot ? all(each.shadowRoot) : [])]);
    const isWithin = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1 &&
        inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    const right = document.querySelector("#deck nav")?.getBoundingClientRect().left ?? innerWidth;
    const screen = { left: 0, top: 0, right, bottom: innerHeight };
    for (const part of all(root).filter((each) => each.checkVisibility())) {
        const note = (fault) => faults.add(`${fault}: <${part.localName}> ${part.textContent.trim().slice(0, 40)}`);
        const box = part.getBoundingClientRect();
        // Firefox gives an inner <svg> the box of its whole viewport.
        if (box.width > 0 && !part.matches("svg svg") && !isWithin(box, screen)) note("off the screen");
        if (part.matches(".matter, .fragment, pre, .table, #scene, #excerpt, #progress, #canvas, #words, #tally") &&
            (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1))
            note("overflows");
        if (part.matches("img") && !isWithin(box, part.parentElement.getBoundingClientRect()))
            faults.add(`overflows: ${part.alt}`);
        if (part.matches("#caption") && box.top < part.previousElementSibling.getBoundingClientRect().bottom)
            note("over the picture");
        if (![...part.childNodes].some((node) => node instanceof Text && node.data.trim())) continue;
        const isLabel = part instanceof SVGElement;
        const size = parseFloat(getComputedStyle(part).fontSize) * scale * (isLabel ? part.getScreenCTM().a : 1);
        if (size < (isLabel ? 18 : 20) - 0.01) note(`${size.toFixed(1)} px`);
    }
    return [...faults];
}

/** Presses the right arrow until the show ends, and describes each screen on the way. */
export async function walk(page) {
    await page.waitForSelector(".slide.current");
    return page.evaluate(`(${(faultsIn) => {
        const screens = [];
        for (;;) {
            const slide = document.querySelector(".slide.current");
            const run = slide.querySelector(".run:not(.preview)")?.shadowRoot;
            const number = Number(slide.dataset.number);
            const step = run?.querySelector("#progress").textContent.match(/\d+/)[0];
            if (screens.at(-1)?.number === number && screens.at(-1).step === step) return screens;
            screens.push({
                number,
                step,
                text: slide.textContent,
                cue: document.querySelector("#slide-cue").textContent,
                images: [...slide.querySelectorAll("img")].map((image) =>
                    ({ file: image.getAttribute("src").split("/").at(-1), width: image.getBoundingClientRect().width })),
                faults: faultsIn(slide),
            });
            dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        }
    }})(${faultsIn})`);
}

/** The size on the screen of a figure's smallest label. An address with a fragment may restyle it. */
export function leastLabel({ file, width }) {
    const [name, fragment] = file.split("#");
    const svg = readBuilt(name);
    if (fragment === "bare" && svg.includes("id='bare'")) return Infinity;
    const restyled = (size) =>
        (fragment && svg.includes(`id="${fragment}"`) &&
            svg.match(`:target \\[font-size=&quot;${size}&quot;\\] { font-size: ([\\d.]+)px`)?.[1]) || size;
    const sizes = [...svg.matchAll(/font-size="([\d.]+)"/g)].map((found) => Number(restyled(found[1])));
    return (Math.min(...sizes) * width) / Number(svg.match(/viewBox=.\S+ \S+ (\S+)/)[1]);
}

/** Every fault of these screens, with its slide's number. */
export const faultsOf = (screens) => screens.flatMap(({ number, step, faults, images }) =>
    [...faults, ...images.filter((image) => leastLabel(image) < 17.99)
        .map((image) => `${leastLabel(image).toFixed(1)} px: ${image.file}`)]
        .map((fault) => `slide ${number}${step ? `, step ${step}` : ""}: ${fault}`));
