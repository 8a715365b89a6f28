// Only one tab at a time may have the database. Another can ask for it.

export class Tabs {
  /** @param {string} site @param {() => Promise<void>} leave Saves everything and lets go of it. */
  constructor(site, leave) {
    this.name = `parlor ${site}`;
    this.channel = new BroadcastChannel(this.name);
    this.leave = leave;
  }

  /** Asks the tab that has the turn to give it up. */
  ask() {
    this.channel.postMessage("leave");
  }

  /** Waits for this tab's turn. @returns {Promise<void>} */
  async turn() {
    // Without locks there is no storage either, and so nothing to share.
    if (!navigator.locks) return;
    await new Promise((begin) => {
      navigator.locks.request(this.name, async () => {
        begin(undefined);
        await new Promise((asked) => this.channel.addEventListener("message", asked, { once: true }));
        await this.leave();
      });
    });
  }
}
