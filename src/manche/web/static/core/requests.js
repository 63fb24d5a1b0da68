// The page's requests: actions go one at a time, and their replies are taken into the state.

import { labels } from "./labels.js";
import { tabMemory } from "./memory.js";
import { announce, isSaying, notify, say, sayMeanwhile, unsay } from "./voice.js";

/** @import { AskOptions, Reply, Settings, Transport, View } from "./types.js" */
/** @import { State } from "./state.js" */

// Milliseconds until the player is told that an answer is late, and until it is given up.
const PATIENCE = { prompt: [2500, 8000], searching: [15_000, 180_000] };
const PROMPT = ["move", "undo", "redo", "restart", "rewind", "show_next", "settings", "watch"];

export class Requests {
  /** @type {Promise<unknown>} The end of the queue of tasks. */
  #queue = Promise.resolve();
  /** Counts up to drop every task that is waiting its turn. */
  #era = 0;
  /** How many requests are overdue. */
  #late = 0;
  /** The first request has been sent. Until it is answered, Python may still be loading. */
  #opened = false;
  /** Counts up to drop whatever is waiting for Python to be `ready`. */
  #wish = 0;
  /** @type {string | undefined} The revision at which an action got no answer. */
  #unanswered;

  /**
   * @param {State} state
   * @param {Transport} transport
   */
  constructor(state, transport) {
    this.state = state;
    this.transport = transport;
  }

  /**
   * Runs `task` after those before it, so that quick input meets the position it was meant for.
   * It is dropped if the game turns out not to be what the player saw. While an answer is overdue,
   * or Python's start holds one up, only a task that is `probing` for the host's return is taken.
   * @type {<T>(task: () => T | Promise<T>, probing?: boolean) => Promise<T | undefined>}
   */
  inTurn(task, probing = false) {
    if ((this.state.stalled || this.state.waiting) && !probing) return Promise.resolve(undefined);
    const mine = this.#era;
    const result = this.#queue.then(() => (mine === this.#era ? task() : undefined));
    this.#queue = result.catch(reportError);
    return result;
  }

  /**
   * Waits for Python to start. False if the player has asked for something else since.
   * @returns {Promise<boolean>}
   */
  async ready() {
    if (!this.state.starting) return true;
    const mine = (this.#wish += 1);
    if (!this.state.waiting) sayMeanwhile(labels.waits, "waiting");
    await this.started();
    return mine === this.#wish;
  }

  /** Waits for Python to start, without a word. */
  async started() {
    if (!this.state.starting) return;
    const started = new AbortController();
    await new Promise((go) =>
      this.state.on("status", () => this.state.starting || go(0), started.signal),
    );
    started.abort();
  }

  #forgetWish() {
    this.#wish += 1;
    if (!this.state.waiting) unsay("waiting");
  }

  dropWaiting() {
    this.#era += 1;
  }

  /**
   * For use within `inTurn`. The caller tells the player of a refusal.
   * @type {(name: string, fields?: object) => Promise<Reply>}
   */
  async send(name, fields = {}) {
    const { game, revision } = this.state.view ?? {};
    // A browser sends a request again if its connection drops. The ticket has it done only once.
    const ticket = name === "watch" ? undefined : String(Math.random());
    const { starting } = this.state;
    const patience = starting ? [] : PATIENCE[PROMPT.includes(name) ? "prompt" : "searching"];
    const waits = starting && this.#opened;
    if (waits) this.#holdUp(name === "move" ? labels.moveWaits : labels.waits);
    this.#opened ||= name !== "preview";
    /** @type {Reply} */
    const reply = await this.#carry(name, { game, revision, ticket, ...fields }, {}, patience);
    if (waits) this.state.waiting = false;
    if (starting && name !== "preview") {
      this.state.starting = false;
      unsay("waiting");
    }
    if (reply.failed && ticket) this.#unanswered = revision;
    // The change may well be this tab's own, so another table is not blamed for it.
    if (revision === this.#unanswered && reply.stale) reply.refusal = labels.caughtUp;
    if (reply.stale || reply.overtaken) this.dropWaiting();
    this.#takeIn(reply);
    this.#tellWhatFollows(reply);
    return reply;
  }

  /** @type {(words: string) => void} One action may wait for Python. More would be played blind. */
  #holdUp(words) {
    this.#wish += 1;
    this.dropWaiting();
    say(words, { tone: "waiting" });
    this.state.update({ waiting: true });
  }

  /** @type {(first: Reply) => Promise<void>} Emits the later steps, unless play has moved on. */
  async #tellWhatFollows(first) {
    for await (const step of this.#stepsFrom(first)) {
      if (step === first) continue;
      await this.#queue;
      if (this.state.lesson) await this.state.lesson.ended;
      const { revision, id } = this.state.view ?? {};
      tellRefusal(step);
      if (step.id ? step.id !== id : step.about !== revision) continue;
      this.#takeIn(step);
      this.state.emit("told", step);
    }
  }

  /** @type {(reply: Reply) => AsyncGenerator<Reply>} */
  async *#stepsFrom(reply) {
    yield* [reply, ...(reply.also ?? [])];
    if (reply.more) yield* this.#stepsFrom(await this.#carry("more", { exchange: reply.more }));
  }

  /** @type {(name: string, fields?: object) => Promise<Reply>} */
  async sendAloud(name, fields) {
    const reply = await this.send(name, fields);
    tellRefusal(reply);
    return reply;
  }

  /** @type {(name: string, fields?: object) => Promise<Reply | undefined>} */
  act(name, fields) {
    return this.inTurn(() => this.sendAloud(name, fields));
  }

  /**
   * A question for the coach, whose answer may come in parts. Play goes on while it thinks. The
   * parts stop if it is refused, or is about a position that has passed.
   * @type {(name: string, fields?: object) => AsyncGenerator<any>}
   */
  async *answers(name, fields = {}) {
    if (!(await this.ready())) return;
    // It waits its turn, but moves nothing, so it is never dropped.
    await this.#queue;
    const revision = this.state.view?.revision;
    if (!revision) return;
    for await (const step of this.#stepsFrom(await this.ask(name, fields))) {
      // Again, because a move of this very tab may be what made the question stale.
      await this.#queue;
      if (this.state.view?.revision !== revision) return;
      if (step.stale) this.#takeIn(step);
      tellRefusal(step);
      if (step.stale) this.#tellWhatFollows(step);
      if (step.refusal || step.overtaken) return;
      yield step;
    }
  }

  /** @type {(name: string, fields?: object) => Promise<any>} The one part, or else null. */
  async consult(name, fields) {
    return (await this.answers(name, fields).next()).value ?? null;
  }

  /**
   * @template T
   * @param {string} name
   * @param {Record<string, string>} [query]
   * @returns {Promise<T | null>}
   */
  async lookUp(name, query) {
    // The site has these before it has Python, but the games only as they are with nothing saved.
    const fresh = this.state.view && !this.state.settings && !this.state.waiting;
    if (name === "rules" || name === "lesson" || (name === "games" && fresh)) this.#forgetWish();
    else if (!(await this.ready())) return null;
    // About the game on show, which may be a past one.
    const { past, view } = this.state;
    const about = past ? { game: past.game, past: past.id } : { game: view?.game ?? "" };
    /** @type {T & Reply} */
    const reply = await this.#carry(name, { ...about, ...query }, { reading: true });
    tellRefusal(reply);
    return reply.refusal ? null : reply;
  }

  /** @type {(changes: Partial<Settings>) => Promise<Reply | undefined>} */
  changeSettings(changes) {
    return this.act("settings", { changes });
  }

  /**
   * Asks about the game on the table, out of turn, and takes nothing in.
   * @type {(name: string, fields: object, options?: AskOptions) => Promise<any>}
   */
  ask(name, fields, options) {
    const { game, revision } = this.state.view ?? {};
    return this.#carry(name, { game, revision, ...fields }, options);
  }

  /**
   * A failure of any kind comes back as a `refusal`.
   * @type {(name: string, fields: object, options?: AskOptions, patience?: number[]) => Promise<any>}
   */
  async #carry(name, fields, options, [overdue, hopeless] = []) {
    const waiting = new AbortController();
    let late = false;
    const stall = () => {
      late = true;
      this.#late += 1;
      this.dropWaiting();
      this.state.update({ gone: labels.silent, stalled: true });
    };
    const timers = overdue
      ? [setTimeout(stall, overdue), setTimeout(() => waiting.abort(), hopeless)]
      : [];
    /** @type {string | null} */
    let gone = null;
    try {
      return await Promise.race([
        new Promise((_, reject) => waiting.signal.addEventListener("abort", reject)),
        this.transport.ask(
          name,
          { today: today(), ...fields },
          { signal: waiting.signal, ...options },
        ),
      ]);
    } catch (error) {
      gone = waiting.signal.aborted ? labels.silent : /** @type {Error} */ (error).message;
      return { refusal: gone, overtaken: true, failed: true };
    } finally {
      timers.forEach(clearTimeout);
      if (late) this.#late -= 1;
      if (!this.#late && gone !== this.state.gone) {
        this.state.update({ gone, stalled: waiting.signal.aborted });
      }
    }
  }

  /** @type {(reply: Reply) => void} */
  #takeIn(reply) {
    const { view, status } = reply;
    const before = this.state.view;
    if (status) {
      const { notices, ...rest } = status;
      Object.assign(this.state, rest);
      for (const notice of notices) notify(notice);
    }
    if (view) Object.assign(this.state, { view, heardAt: performance.now() });
    if (view && view.revision !== before?.revision) {
      tabMemory("game", view.game);
      const show = () => this.#show(reply, before);
      if (this.state.lesson) this.state.lesson.ended.then(show);
      else return show();
    }
    this.state.update({});
  }

  /** @type {(reply: Reply, before: View | null) => void} Turns the page to a game that has changed. */
  #show(reply, before) {
    Object.assign(this.state, {
      frame: null,
      replaying: false,
      past: null,
      puzzle: null,
      paused: this.state.paused && !before,
    });
    // A player who taps through the stock would tap the reminder away unread.
    if (!(reply.drew && isSaying("reminder"))) say(null);
    const fresh = reply.view?.id !== before?.id;
    if (reply.said && !fresh) announce(reply.said);
    this.state.emit("position", { reply, fresh });
    this.state.update({});
  }
}

/** By the player's own calendar, which a server elsewhere cannot know. */
function today() {
  const now = new Date();
  return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
}

/** @type {(reply?: Reply) => void} */
export function tellRefusal({ refusal, overtaken } = {}) {
  if (refusal && !overtaken) say(refusal, { tone: "refusal" });
}
