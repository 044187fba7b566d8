// Turns each run of stills into one figure that the reader steps through. The
// run's scenes are in its data-show, and the playground's scripts draw them.
// book-tool joins those scripts to this one, so top-level names must differ.
import { BoardView } from "../../code/tools/playground/board.js";
import { GraphView } from "../../code/tools/playground/graph.js";
/** @import { Scene, Show } from "../../code/tools/playground/types.js" */

const stepperMarkup = `
    <div class="scene" role="img"></div>
    <div class="controls">
        <button type="button">Back</button>
        <input type="range" min="1" value="1" aria-label="Step">
        <button type="button">Next</button>
    </div>
    <figcaption aria-live="polite" aria-atomic="true"></figcaption>`;

const sceneMarkup = `
    <link rel="stylesheet" href="pictures.css">
    <link rel="stylesheet" href="stepper.css">
    <div id="pictures" inert>
        <div id="board"><svg id="board-picture"></svg><div id="cells"></div></div>
        <div id="graph-frame"><svg id="graph"></svg></div>
    </div>`;

/**
 * Puts a board and its graph in a shadow tree, which keeps their ids and styles
 * apart from the page's.
 * @param {HTMLElement} host
 * @param {Show} run
 * @returns {(scene: Scene) => void} draws a scene
 */
function makePicture(host, run) {
    const root = host.attachShadow({ mode: "open" });
    root.innerHTML = sceneMarkup;
    host.style.setProperty("--width", String(run.layout.width));
    host.style.setProperty("--height", String(run.layout.height));
    const board = new BoardView(root);
    const graph = new GraphView(root);
    board.setLayout(run.layout);
    graph.setLayout(run.layout);
    return (scene) => {
        board.draw(scene, run);
        graph.draw(scene);
        host.setAttribute("aria-label", scene.caption);
    };
}

/**
 * @param {Show} run
 * @returns {HTMLElement}
 */
function makeStepper(run) {
    const figure = document.createElement("figure");
    figure.className = "stepper";
    figure.innerHTML = stepperMarkup;
    const draw = makePicture(figure.getElementsByTagName("div")[0], run);
    const [back, next] = figure.getElementsByTagName("button");
    const [slider] = figure.getElementsByTagName("input");
    const [caption] = figure.getElementsByTagName("figcaption");
    const last = run.scenes.length;
    slider.max = String(last);

    /** @param {number} wanted counted from 1 */
    function show(wanted) {
        const step = Math.min(Math.max(wanted, 1), last);
        const scene = run.scenes[step - 1];
        const place = `Step ${step} of ${last}`;
        draw(scene);
        caption.textContent = `${place}. ${scene.caption}`;
        slider.valueAsNumber = step;
        slider.setAttribute("aria-valuetext", place);
        // A button that was really disabled would lose the focus.
        back.setAttribute("aria-disabled", String(step === 1));
        next.setAttribute("aria-disabled", String(step === last));
    }

    back.addEventListener("click", () => show(slider.valueAsNumber - 1));
    next.addEventListener("click", () => show(slider.valueAsNumber + 1));
    slider.addEventListener("input", () => show(slider.valueAsNumber));
    figure.addEventListener("keydown", (event) => {
        /** @type {Record<string, number | undefined>} */
        const steps = {
            ArrowLeft: slider.valueAsNumber - 1,
            ArrowRight: slider.valueAsNumber + 1,
            Home: 1,
            End: last,
        };
        const step = steps[event.key];
        if (step === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        show(step);
    });
    show(1);
    return figure;
}

for (const steps of document.querySelectorAll(".steps"))
    steps.append(makeStepper(JSON.parse(steps.getAttribute("data-show") ?? "")));
