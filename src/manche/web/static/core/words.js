/** @type {Record<string, string>} */
const NAMES = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @type {(code: string) => string} */
export function cardName([rank, suit]) {
  return `${NAMES[rank] ?? rank} of ${SUITS[suit]}`;
}

/** @type {(count: number, noun: string) => string} */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @type {(text: string) => string} */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @type {(text: string) => string} */
export function sentence(text) {
  return /[.?!…)]$/.test(text) ? text : `${text}.`;
}

/** @type {(seconds: number) => string} */
export function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

/** @type {(deal: string | null) => string} */
export function dealText(deal) {
  return deal ? `Deal ${deal}` : "Laid-out deal";
}
