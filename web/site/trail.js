// Keeps the browser's history in step with the flow's stack of screens: an entry for each screen.

/** @typedef {(string | null)[]} Trail The address of each screen above the first, where it has one. */

/** @param {string} hash */
function addressIn(hash) {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return hash.slice(1);
  }
}

/** @param {Trail} trail */
function urlOf(trail) {
  const address = trail.findLast(Boolean);
  return address ? `#${encodeURI(address)}` : location.pathname + location.search;
}

export class History {
  /** As the flow last gave it. @type {Trail} */
  trail = [];
  /** The browser is on its way to an entry that the flow has gone back to. */
  isReturning = false;

  /** @param {(command: unknown) => void} send */
  constructor(send) {
    this.send = send;
    addEventListener("popstate", () => this.arrive());
  }

  /** Has the flow show what the present entry stands for. */
  arrive() {
    /** @type {Trail | undefined} */
    const wanted = history.state?.trail;
    if (this.isReturning) {
      this.isReturning = false;
      this.follow(this.trail);
    } else if (wanted) {
      const missing = wanted.slice(this.trail.length);
      const reachable = missing.includes(null) ? missing.indexOf(null) : missing.length;
      this.send({ Unwind: wanted.length });
      missing.slice(0, reachable).forEach((address) => this.send({ OpenAddress: address }));
    } else {
      // A link, or a first visit. The entry becomes that of the screen beneath the link's.
      const address = addressIn(location.hash);
      const under = this.trail.length;
      history.replaceState({ trail: under ? [...this.trail, null] : [] }, "", urlOf(this.trail));
      if (address) this.send({ OpenAddress: address });
    }
  }

  /** Takes the flow's trail, at a time when it has obeyed every command. @param {Trail} trail */
  follow(trail) {
    this.trail = trail;
    /** @type {Trail} */
    const present = history.state?.trail ?? [];
    if (this.isReturning || JSON.stringify(present) === JSON.stringify(trail)) return;
    if (trail.length < present.length) {
      this.isReturning = true;
      history.go(trail.length - present.length);
      return;
    }
    for (let depth = present.length; depth <= trail.length; depth++) {
      const entry = trail.slice(0, depth);
      history[depth === present.length ? "replaceState" : "pushState"]({ trail: entry }, "", urlOf(entry));
    }
  }
}
