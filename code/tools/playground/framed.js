// With ?slide in its address, the playground is a task on a slide of the book. It
// shows the task alone, and passes on the keys that turn the slides.
if (new URLSearchParams(location.search).has('slide') && parent !== window) {
  document.documentElement.classList.add('framed');
  addEventListener('keydown', (event) => {
    const { key, shiftKey, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const isTaken = target instanceof HTMLInputElement || (key === ' ' && target instanceof HTMLButtonElement);
    if (isTaken && !['PageDown', 'PageUp', 'Escape'].includes(key)) return;
    // A page on file:// has no origin that could be named.
    parent.postMessage({ key, shiftKey }, '*');
  });
}
