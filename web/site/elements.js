// The page's own elements, and the two that speak for the program when its canvas cannot.

/**
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} kind
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/** Stands over everything. */
export const cover = {
  whole: element("#cover", HTMLElement),
  progress: element("#cover progress", HTMLProgressElement),

  /** @param {string} words @param {string} [label] @param {() => void} [act] */
  say(words, label, act) {
    [this.whole.hidden, this.progress.hidden] = [false, true];
    element("#cover p", HTMLElement).textContent = words;
    Object.assign(element("#cover button", HTMLButtonElement), { textContent: label, hidden: !label, onclick: act });
  },

  lift() {
    this.whole.hidden = true;
  },
};

/** @param {string | null} words Null once it is over. @param {number} share */
export function showFetching(words, share) {
  element("#fetching", HTMLElement).hidden = !words;
  element("#fetching span", HTMLElement).textContent = words;
  element("#fetching progress", HTMLProgressElement).value = share;
}
