import { state } from "../core/state.js";
import { say, unsay } from "../core/voice.js";

const NOTICEABLE = 200;

/** @type {(doing: string) => string} */
export function waitingWords(doing) {
  return state.compiling
    ? "Getting the solver ready. This happens only once, and can take a minute."
    : `${doing}…`;
}

/**
 * Says that an answer is on its way, if it is slow enough to notice.
 * @type {<T>(answer: Promise<T>, doing?: string) => Promise<T>}
 */
export async function thinking(answer, doing = "Thinking") {
  const timer = setTimeout(() => say(waitingWords(doing), { tone: "thinking" }), NOTICEABLE);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    unsay("thinking");
  }
}
