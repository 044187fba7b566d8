// The playground: its state, and the controls that change it.
import { readAddress, ruleNames, writeAddress } from './address.js';
import { byId, counted, html, part } from './dom.js';
import { listenForEdits, resized, withSymbol } from './editor.js';
import { Runner, connect } from './engine.js';
import { Viewer } from './viewer.js';
/** @import { Method, Show, Work } from './types.js' */

/** @param {string} id */
const field = (id) => byId(id, HTMLInputElement);
/** @param {string} sketch */
const withoutBlockhouses = (sketch) => sketch.replaceAll('B', '.');

/** @param {string} text */
function tell(text) {
  part('message').textContent = text;
}

const wasm = Uint8Array.from(part('wasm').textContent?.match(/../g) ?? [],
  (digits) => parseInt(digits, 16));
const call = await connect(wasm).catch((error) => {
  tell('The playground needs WebAssembly, which this browser would not run.');
  throw error;
});
const runner = new Runner(wasm);
const viewer = new Viewer();
/** @type {{methods: Method[], maxSide: number}} */
const { methods, maxSide } = call('about', '');
const methodList = byId('method', HTMLSelectElement);
const tools = ['point', 'blockhouse', 'wall', 'pit'].map(field);

let state = readAddress('');
/** @type {string[]} Earlier sketches, for Undo. */
const earlier = [];
let addressTimer = 0;

/** Whether the chosen method has rules to switch on and off. */
function hasRules() {
  return methods.some((method) => method.name === state.method && method.hasRules);
}

/** The board with the blockhouses of the picture on show. */
function pictured() {
  return withSymbol(withoutBlockhouses(state.board), viewer.scene.placement, 'B');
}

/** What an edit starts from. A method's blockhouses are not the reader's. */
function editable() {
  return state.method ? withoutBlockhouses(state.board) : pictured();
}

function showSize() {
  field('height').value = String(viewer.show.layout.height);
  field('width').value = String(viewer.show.layout.width);
}

function showControls() {
  const watching = state.method !== '';
  field(watching ? 'watch' : 'yourself').checked = true;
  if (watching) methodList.value = state.method;
  part('watching').hidden = part('work').hidden = !watching;
  part('playing').hidden = watching;
  part('rules').hidden = !hasRules();
  for (const name of ruleNames) field(name).checked = state.rules.includes(name);
  showSize();
  part('undo').setAttribute('aria-disabled', String(earlier.length === 0));
  part('ask').setAttribute('aria-disabled', String(!!viewer.show.clashes?.length));
  part('keep').hidden = !watching;
  part('keep').textContent = watching ? 'Take over from here' : 'Keep these moves';
}

/** @param {Work} work */
function describeWork({ count, steps, finished }) {
  const found = counted(count, 'blockhouse');
  return finished
    ? `The whole run takes ${counted(steps, 'step')} and places ${found}.`
    : `Stopped at the limit, after ${counted(steps, 'step')}. ` +
      `The best so far is ${found}.`;
}

/** @param {Show} position */
function runMethod({ layout }) {
  const method = methods.findIndex(({ name }) => name === state.method);
  const { chapter, page } = methods[method];
  const link = byId('chapter', HTMLAnchorElement);
  link.href = `${page}.html`;
  link.textContent = `Read chapter ${chapter}`;
  part('caption').textContent = 'Running…';
  part('work').textContent = 'Counting the steps of the whole run…';
  const rules = ruleNames.reduce((bits, name, place) =>
    bits | (state.rules.includes(name) ? 1 << place : 0), 0);
  runner.run({ sketch: state.board, method, rules }, {
    story: (scenes) => viewer.present({ layout, scenes }, true),
    work: (work) => (part('work').textContent = describeWork(work)),
    failure: (cause) => (part('work').textContent = `The run failed: ${cause}.`),
  });
}

function render() {
  runner.stop();
  /** @type {Show} */
  const position =
    call('look', state.method ? withoutBlockhouses(state.board) : state.board);
  viewer.present(position, false);
  showControls();
  if (!state.method) return;
  // The stepper keeps its place, or the board would jump under a drag.
  part('stepper').hidden = false;
  runMethod(position);
}

/** @param {Partial<typeof state>} changes */
function change(changes) {
  state = { ...state, ...changes };
  tell('');
  render();
  // Browsers limit how often the address may change, and a drag is quick.
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(
    () => history.replaceState(null, '', writeAddress(state, hasRules())), 100);
}

/**
 * @param {string} board
 * @param {boolean} [continues] Whether Undo takes this back with the last edit.
 */
function edit(board, continues = false) {
  if (!continues && board !== state.board) earlier.push(state.board);
  if (state.method && board.includes('B')) takeOver(board);
  else change({ board });
}

/** @param {string} id */
function chooseTool(id) {
  field(id).checked = true;
  part('cells').classList.toggle('painting', id === 'wall' || id === 'pit');
}

/** @param {string} board */
function takeOver(board) {
  chooseTool('blockhouse');
  change({ board, method: '' });
}

function undo() {
  const board = earlier.pop();
  if (board !== undefined) change({ board });
}

/** Takes what is sound in the address, and says what is not. */
function followAddress() {
  clearTimeout(addressTimer);
  const wanted = readAddress(location.hash);
  const faults = [];
  const { error } = call('look', wanted.board);
  if (error) {
    const shown = wanted.board.replace(/^(.{40}).+/su, '$1…');
    faults.push(`The board “${shown}” in the address cannot be shown: ${error}.`);
    wanted.board = state.board;
  }
  const names = methods.map(({ name }) => name);
  if (wanted.method && !names.includes(wanted.method)) {
    faults.push(`“${wanted.method}” is not a method. Choose from ${names.join(', ')}.`);
    wanted.method = '';
  }
  const odd = wanted.rules.find((name) => !ruleNames.includes(name));
  if (odd) faults.push(`“${odd}” is not a rule. Choose from ${ruleNames.join(', ')}.`);
  wanted.rules = ruleNames.filter((name) => wanted.rules.includes(name));
  if (viewer.last >= 0 && wanted.board !== state.board) earlier.push(state.board);
  state = wanted;
  chooseTool(state.method ? 'point' : 'blockhouse');
  render();
  tell(faults.join('\n'));
}

function listenToModes() {
  methodList.append(...methods.map(({ name, title }) =>
    html('option', { value: name }, title)));
  methodList.value = 'kuhn';
  field('yourself').onchange = () => takeOver(state.board);
  field('watch').onchange = methodList.onchange = () => {
    if (field('blockhouse').checked) chooseTool('point');
    change({ method: methodList.value });
  };
  part('rules').onchange = () =>
    change({ rules: ruleNames.filter((name) => field(name).checked) });
  part('ask').onclick = () => {
    edit(pictured());
    const advice = call('advise', state.board);
    viewer.present({ layout: viewer.show.layout, ...advice }, false);
    part('keep').hidden = viewer.last < 1;
    if (viewer.last >= 1) part('next').focus();
  };
  part('remove').onclick = () => edit(withoutBlockhouses(state.board));
  part('keep').onclick = () => {
    const board = pictured();
    if (board !== state.board) earlier.push(state.board);
    takeOver(board);
    part('ask').focus();
  };
}

function listenToBoardTools() {
  for (const tool of tools) tool.onchange = () => chooseTool(tool.id);
  listenForEdits(viewer.board, {
    sketch: editable,
    tool: () => tools.find((tool) => tool.checked)?.value ?? '',
    edit,
  });
  const sides = [field('height'), field('width')];
  for (const input of sides) {
    input.max = String(maxSide);
    input.onchange = () => {
      const [height, width] = sides.map((each) => each.valueAsNumber);
      if (sides.every((each) => each.validity.valid))
        return edit(resized(editable(), height, width));
      showSize();
      tell(`A side is a whole number from 1 to ${maxSide}.`);
    };
  }
  part('clear').onclick = () => edit(state.board.replace(/[^/]/g, '.'));
  part('random').onclick = () => {
    const { height, width } = viewer.show.layout;
    edit(call('random', '', height, width, Math.random() * 2 ** 31).sketch);
  };
  part('undo').onclick = undo;
  addEventListener('keydown', ({ key, ctrlKey, metaKey, target }) => {
    const typing = target instanceof HTMLTextAreaElement;
    if (key === 'z' && (ctrlKey || metaKey) && !typing) undo();
  });
}

function listenToPasting() {
  const dialog = byId('paste-dialog', HTMLDialogElement);
  const text = byId('text', HTMLTextAreaElement);
  part('paste').onclick = () => {
    // Text that was refused stays, to be mended.
    if (!part('text-error').textContent)
      text.value = call('look', editable()).text;
    dialog.showModal();
    text.select();
  };
  part('cancel').onclick = () => dialog.close();
  part('load').onclick = () => {
    const { sketch, note, error } = call('read', text.value);
    part('text-error').textContent = error ? `Cannot use this: ${error}` : '';
    if (error) return;
    dialog.close();
    edit(sketch);
    tell(note);
  };
}

listenToModes();
listenToBoardTools();
listenToPasting();
addEventListener('hashchange', followAddress);
followAddress();
