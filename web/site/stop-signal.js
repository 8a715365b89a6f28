// Stopping a worker that is too busy to read its messages.
//
// Shared memory would need special headers, and ending the worker would lose all that its bot has
// loaded and learnt. But a worker can wait for a blob's URL, and any other thread can revoke that.

/** How long the work goes on between looks, in milliseconds. Each look takes two or three. */
const PERIOD = 60;

/** @typedef {{ hurry: string, withdraw: string }} Signal */

/** @returns {Signal} */
export function newSignal() {
  const url = () => URL.createObjectURL(new Blob());
  return { hurry: url(), withdraw: url() };
}

/** Asks for the best answer so far. @param {Signal} signal */
export function hurry(signal) {
  URL.revokeObjectURL(signal.hurry);
}

/** Says that no answer is wanted any more, which also frees the signal. @param {Signal} signal */
export function withdraw(signal) {
  URL.revokeObjectURL(signal.withdraw);
  hurry(signal);
}

/** @param {string} url */
function isRevoked(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  try {
    request.send();
    return false;
  } catch {
    return true;
  }
}

/**
 * Gives a function that tells how far `signal` has gone: 0, then 1 for hurry, 2 for withdrawn.
 * @param {Signal} signal
 */
export function watch(signal) {
  let [level, due] = [0, performance.now() + PERIOD];
  return () => {
    if (level < 2 && performance.now() >= due) {
      level ||= Number(isRevoked(signal.hurry));
      level += Number(level > 0 && isRevoked(signal.withdraw));
      due = performance.now() + PERIOD;
    }
    return level;
  };
}
