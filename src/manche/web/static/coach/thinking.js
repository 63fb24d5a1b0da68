import { say, unsay } from "../core/voice.js";

const NOTICEABLE = 200;
const LONG = 1500;

/**
 * Says that an answer is on its way, if it is slow enough to notice.
 * @type {<T>(answer: Promise<T>, doing?: string, afterLong?: () => void) => Promise<T>}
 */
export async function thinking(answer, doing = "Thinking", afterLong) {
  const began = performance.now();
  const timer = setTimeout(() => say(`${doing}…`, { tone: "thinking" }), NOTICEABLE);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    unsay("thinking");
    if (performance.now() - began > LONG) afterLong?.();
  }
}
