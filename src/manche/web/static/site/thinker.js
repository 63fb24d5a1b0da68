// The second worker, which thinks of one thing at a time: the last that was asked.
//
// A busy worker hears no message, and shared memory needs headers that a static host lacks. So each
// job comes with the URL of an empty blob, which the worker reads now and then. Revoking it stops
// the job.

import { startWorker } from "./site.js";

/** @import { Site } from "./site.js" */

/** @typedef {{number: number, job: string}} Job */

export class Thinker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Job[]} Until each is answered or cancelled. */
  #jobs = [];
  /** @type {{number: number, wanted: string} | null} */
  #running = null;

  /**
   * @param {Site} site
   * @param {(number: number, answer: ?string) => void} answer Null if the worker died.
   */
  constructor(site, answer) {
    this.site = site;
    this.answer = answer;
  }

  /**
   * A long search gives way, and is begun again afterwards, so that a hint never waits for one.
   * @type {(number: number, job: string) => void}
   */
  add(number, job) {
    this.#jobs.push({ number, job });
    if (this.#running) URL.revokeObjectURL(this.#running.wanted);
    else this.#next();
  }

  /** @param {number} number */
  cancel(number) {
    this.#jobs = this.#jobs.filter((job) => job.number !== number);
    if (this.#running?.number === number) URL.revokeObjectURL(this.#running.wanted);
  }

  #next() {
    const job = this.#jobs.at(-1);
    this.#running = job ? { number: job.number, wanted: URL.createObjectURL(new Blob()) } : null;
    if (job) (this.#worker ??= this.#start()).postMessage({ ...job, ...this.#running });
  }

  #start() {
    const worker = startWorker(this.site, "thinker");
    const die = () => {
      worker.terminate();
      this.#worker = null;
      this.#end(null);
    };
    worker.addEventListener("error", die);
    worker.addEventListener("message", ({ data }) => {
      if ("failed" in data) die();
      else if ("answer" in data) this.#end(data.answer);
    });
    return worker;
  }

  /** @param {string | null | undefined} answer Undefined if the job was stopped. */
  #end(answer) {
    if (!this.#running) return;
    const { number, wanted } = this.#running;
    URL.revokeObjectURL(wanted);
    if (answer !== undefined) {
      this.cancel(number);
      this.answer(number, answer);
    }
    this.#next();
  }
}
