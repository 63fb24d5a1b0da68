import { say, unsay } from "../core/voice.js";

/** @import { State } from "../core/state.js" */

const NOTICEABLE = 200;

/** @type {(state: State, doing: string) => string} */
export function waitingWords(state, doing) {
  return state.compiling
    ? "Getting the solver ready. This happens only once, and can take a minute."
    : `${doing}…`;
}

/**
 * Says that an answer is on its way, if it is slow enough to notice.
 * @type {<T>(state: State, answer: Promise<T>, doing?: string) => Promise<T>}
 */
export async function thinking(state, answer, doing = "Thinking") {
  const timer = setTimeout(() => say(waitingWords(state, doing), { tone: "thinking" }), NOTICEABLE);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    unsay("thinking");
  }
}
