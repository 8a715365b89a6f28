// The flow's thinkers. One that is no longer needed is kept, with the networks that it has loaded.

import { hurry, newSignal, withdraw } from "./stop-signal.js";

const MOST_IDLE = 2;

class Question {
  signal = newSignal();
  /** @type {string | undefined} */
  latest;
  isWanted = true;

  /** @param {string} request */
  constructor(request) {
    this.request = request;
  }

  take() {
    const answer = this.latest;
    this.latest = undefined;
    return answer;
  }

  hurry() {
    hurry(this.signal);
  }

  withdraw() {
    this.isWanted = false;
    withdraw(this.signal);
  }
}

class Thinker {
  worker = new Worker(new URL("thinker.js", import.meta.url), { type: "module" });
  /** The first is being worked on. @type {Question[]} */
  questions = [];

  /** @param {Thinkers} pool */
  constructor(pool) {
    this.worker.postMessage(pool.program);
    this.worker.onerror = (event) => pool.relay({ panic: event.message ?? "thinker.js" });
    this.worker.onmessage = ({ data }) => {
      if (!("answer" in data)) return pool.relay(data);
      const [question] = this.questions;
      question.latest = data.answer;
      if (data.isFinal) {
        this.questions = this.questions.slice(1).filter((next) => next.isWanted);
        this.begin();
      }
      if (question.isWanted) pool.wake();
    };
  }

  begin() {
    const [next] = this.questions;
    if (next) this.worker.postMessage({ request: next.request, signal: next.signal });
  }

  /** @param {string} request */
  ask(request) {
    const question = new Question(request);
    if (this.questions.push(question) === 1) this.begin();
    return question;
  }
}

export class Thinkers {
  /** @type {Thinker[]} */
  idle = [];

  /**
   * @param {WebAssembly.Module} program
   * @param {() => void} wake Called when there is a new answer.
   * @param {(trouble: import("./system.js").Trouble) => void} relay
   */
  constructor(program, wake, relay) {
    this.program = program;
    this.wake = wake;
    this.relay = relay;
  }

  /** A hold on one thinker, which is chosen only when it is first asked something. */
  hire() {
    /** @type {Thinker | undefined} */
    let thinker;
    return {
      /** @param {string} request */
      ask: (request) => (thinker ??= this.idle.pop() ?? new Thinker(this)).ask(request),
      end: () => {
        if (thinker && this.idle.push(thinker) > MOST_IDLE) {
          this.idle.shift()?.worker.terminate();
          this.relay({ fetching: null });
        }
      },
    };
  }
}
