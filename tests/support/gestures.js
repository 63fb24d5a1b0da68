// Plays seeded random gestures on the page's hand, and prints the first fault or what was done.
// Usage: node gestures.js STATIC_FOLDER POSITIONS.json GESTURES
// The judge shares only `placesFor` with the hand. It paints the cards itself to see what is on top.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, file, wanted] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(`${folder}/table/${name}.js`));
const [{ follow }, { handle }, { placesFor }] = await Promise.all(
  ["pointer", "hand", "places"].map(load),
);

// The board's size on two upright phones, two sideways, a tablet and a laptop.
const SIZES = [
  [378, 690],
  [348, 490],
  [628, 250],
  [830, 280],
  [790, 1000],
  [1338, 610],
];
const [STEP_TIME, GLIDE] = [170, 240];

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const between = (low, high) => low + random() * (high - low);
const pick = (list) => list[Math.floor(random() * list.length)];
const near = ({ x, y }, most) => ({ x: x + between(-most, most), y: y + between(-most, most) });
const inside = ({ x, y, w, h }) => ({ x: x + random() * w, y: y + random() * h });
const middle = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });
const covers = (box, { x, y }) =>
  x >= box.x && x < box.x + box.w && y >= box.y && y < box.y + box.h;
const same = (a, b) => Boolean(a && b) && a.spot === b.spot && a.index === b.index;
const family = (spot) => spot.replace(/^f.*/, "f");

/** A board as it is drawn: `painted` has the stock and every card, each over those before it. */
function draw(board, size) {
  const places = placesFor(board, size, new Map());
  const painted = board.spots.flatMap(({ id, cards }) => {
    const { x, y, w, h, dx, dy, fan } = places.get(id);
    const stacked = Math.max(0, cards.length - fan);
    return (id === "d" ? [undefined] : cards).map((code, index) => {
      const out = Math.max(0, index - stacked);
      return {
        spot: id,
        index,
        code,
        x: Math.round(x + out * dx),
        y: Math.round(y + out * dy),
        w,
        h,
      };
    });
  });
  return { board, places, painted };
}

/** A page, whose Python takes `lag` ms to answer. It knows the positions one move from `first`. */
class Page {
  hand = { held: null };
  press = null;
  time = 0;
  waiting = [];
  timers = [];
  busy = false;

  constructor(first, drawingOf, oneTap, lag) {
    Object.assign(this, { position: first, drawingOf, oneTap, lag, shown: drawingOf(first.board) });
  }

  get table() {
    const { board, legal } = this.position;
    return { board, legal, live: !this.over, oneTap: this.oneTap };
  }

  wait(ms) {
    const end = this.time + ms;
    while (this.timers[0]?.at <= end) {
      const { at, then } = this.timers.shift();
      this.time = at;
      then();
    }
    this.time = end;
  }

  later(ms, then) {
    this.timers.push({ at: this.time + ms, then });
    this.timers.sort((a, b) => a.at - b.at);
  }

  catchUp() {
    const drawing = this.drawingOf(this.position.board);
    if (drawing !== this.shown) this.earlier = { ...this.shown, until: this.time + GLIDE };
    this.shown = drawing;
  }

  /** The card that a player sees at a point, even one that automatic play has just begun to take. */
  seenAt(point) {
    const top = ({ painted }) => painted.findLast((card) => covers(card, point));
    const old = this.time < this.earlier?.until && top(this.earlier);
    const gone = old && !this.shown.painted.some((card) => same(card, old));
    return gone ? old : top(this.shown);
  }

  /** `act` is what the player is doing, to which the outcome is charged. */
  input(act, type, point, more) {
    if (type === "move" && this.press) this.catchUp();
    const { board, places } = this.shown;
    const scene = { ...this.table, board, places, earlier: this.earlier };
    const input = {
      type,
      id: 1,
      x: point.x,
      y: point.y,
      time: this.time,
      mouse: act.mouse,
      ...more,
    };
    const seen = type === "down" ? (act.seen = this.seenAt(point)) : act.seen;
    if (type === "down") act.stock += seen?.spot === "d";
    const { press, gesture } = follow(this.press, scene, input);
    this.press = press;
    if (type === "down") this.catchUp();
    if (gesture) this.waiting.push({ gesture, act, seen, point });
    this.work();
  }

  work() {
    while (!this.busy && this.waiting.length) {
      const { gesture, act, seen, point } = this.waiting.shift();
      const before = this.hand.held;
      const { intent, ...hand } = handle(this.hand, this.table, gesture);
      this.hand = hand;
      const cards = (card) => this.position.board.spots.find(({ id }) => id === card.spot).cards;
      const isSeen = (card) => same(card, seen) && cards(card)[card.index] === seen.code;
      if (hand.held && !same(hand.held, before) && !isSeen(hand.held))
        throw fault("A card was picked up that was not under the finger", act);
      act.looked ||= intent?.type === "look";
      const move = this.moveFor(intent);
      if (!move) continue;
      act.moves.push(move);
      const card = { spot: move.source, index: move.index };
      if (act.kind === "cancel" || act.kind === "putBack")
        throw fault("A gesture that was cancelled or put back moved a card", act);
      if (act.kind === "doubleTapOutside" && !before)
        throw fault("A double tap on a button moved a card", act);
      if (act.moves.length > Math.max(1, act.stock))
        throw fault("One double tap moved two cards", act);
      if (!isSeen(card) && !(same(card, before) && intent.target && act.kind !== "drag"))
        throw fault("A card moved that was neither under the finger nor held", act);
      if (!isSeen(card) && seen && family(seen.spot) !== family(move.landing))
        throw fault(`The held card went elsewhere than to ${JSON.stringify(point)}`, act);
      this.busy = true;
      this.later(this.lag, () => this.answer(move));
    }
  }

  moveFor(intent) {
    const { legal } = this.position;
    if (intent?.type === "draw") return legal.find(({ source }) => source === "d");
    if (intent?.type !== "play") return undefined;
    const { card, target } = intent;
    const own = legal.filter(({ source, index }) => same({ spot: source, index }, card));
    return own.find(({ landing }) => !target || family(landing) === family(target));
  }

  answer(move) {
    const next = this.position.next?.[move.text];
    if (this.press?.carried) this.press = null;
    Object.assign(this, { busy: false, over: !next, hand: { ...this.hand, held: null } });
    if (!next) return this.work();
    this.position = next;
    this.shown = this.drawingOf(next.beforeAutomatic ?? next.board);
    if (next.beforeAutomatic) this.later(STEP_TIME, () => this.catchUp());
    return this.work();
  }
}

function fault(what, { kind, seen, moves, where }) {
  return new Error(`${what}: ${JSON.stringify({ kind, seen, moves, where })}`);
}

function tap(page, act, point, right = false) {
  page.input(act, "down", point, { right });
  page.wait(between(10, 60));
  const slipped = near(point, pick([0, 0, 9]));
  page.input(act, "move", slipped);
  page.input(act, "up", slipped);
}

function carry(page, act, from, ...path) {
  page.input(act, "down", from);
  for (const point of path) {
    page.wait(between(10, 100));
    page.input(act, "move", point);
  }
}

const ACTS = {
  tap: (page, act, point) => tap(page, act, point),
  doubleTap(page, act, point) {
    const right = act.mouse && random() < 0.4;
    tap(page, act, point, right);
    // Systems time a double click from press to press, and a double tap from the release.
    page.wait(between(20, right ? 440 : 500));
    tap(page, act, near(point, pick([0, 3, 14])), right);
  },
  tripleTap(page, act, point) {
    if (!page.oneTap) return;
    for (let count = 0; count < 3; count += 1) {
      tap(page, act, point);
      page.wait(between(20, 200));
    }
  },
  /** On a button, such as Resume, that is gone by the second tap. */
  doubleTapOutside(page, act, point) {
    const gesture = { type: "tapOutside", start: point, end: page.time };
    page.waiting.push({ gesture, act });
    page.wait(between(20, 500));
    tap(page, act, near(point, pick([0, 3, 14])));
  },
  drag(page, act, point) {
    const { legal } = page.position;
    const seen = page.seenAt(point);
    const move = legal.find(
      ({ source, index }) => seen?.code && same({ spot: source, index }, seen),
    );
    const onto = move && page.shown.painted.findLast(({ spot }) => spot === move.landing);
    const aimed = onto && random() < 0.7;
    const end = aimed
      ? {
          x: point.x + middle(onto).x - middle(seen).x,
          y: point.y + middle(onto).y - middle(seen).y,
        }
      : inside(pick(page.shown.painted));
    act.expected = aimed && move;
    carry(page, act, point, near(point, 200), { x: point.x + 40, y: point.y }, end);
    page.input(act, "up", end);
  },
  putBack(page, act, point) {
    const away = { x: point.x + pick([-150, 20, 150]), y: point.y + between(-99, 99) };
    const back = near(point, 14);
    // A finger that stays on the stock draws, and so may one that ends beside it, on a waste.
    const onStock = (at) => page.seenAt(at)?.spot === "d";
    if (onStock(point) && (onStock(away) || !onStock(back))) act.kind = "drag";
    carry(page, act, point, away, back);
    page.input(act, "up", back);
  },
  cancel(page, act, point) {
    carry(page, act, point, ...pick([[], [near(point, 4)], [inside(pick(page.shown.painted))]]));
    page.input(act, "cancel", point);
    page.input(act, "up", point);
  },
  restingFinger(page, act, point) {
    const resting = inside(pick(page.shown.painted));
    const idle = { ...act, kind: "cancel", moves: [] };
    page.input(idle, "down", resting, { id: 2 });
    tap(page, act, point);
    page.input(idle, "up", resting, { id: 2 });
  },
};

/** A hand that moved nothing would break no rule above, so an unhurried gesture must do its work. */
function checkEffect(page, act, seen, { legal }, held) {
  const movable = legal.some(({ source, index }) => same({ spot: source, index }, seen));
  const sends = page.oneTap || seen?.spot === "d";
  if (act.kind === "tap" && movable && !held && !(sends ? act.moves.length : page.hand.held))
    throw fault("A tap on a card that can move did nothing", act);
  if (act.expected && family(act.moves[0]?.landing ?? "") !== family(act.expected.landing))
    throw fault("A card that was dropped on its target did not go there", act);
}

/** Mostly on a card that can move, and often at its very edge. */
function somewhere({ shown: { painted }, position: { legal } }, size) {
  const move = pick(legal);
  const card =
    (move &&
      random() < 0.5 &&
      painted.find((c) => same(c, { spot: move.source, index: move.index }))) ||
    (move && random() < 0.5 && painted.findLast(({ spot }) => spot === move.landing)) ||
    pick(painted);
  const [board, edge] = [
    { x: 0, y: 0, w: size.width, h: size.height },
    { ...card, y: card.y - 4, h: 12 },
  ];
  return inside(pick([card, card, edge, edge, board]));
}

/** Each corner of a 44 px square by the count must open the waste, and none may be on a card. */
function checkCount(first, drawingOf, where) {
  const { painted, places } = drawingOf(first.board);
  const waste = first.board.spots.findLast(({ kind }) => kind === "waste");
  if (!waste) return;
  const [place, top] = [places.get(waste.id), painted.findLast(({ spot }) => spot === waste.id)];
  const box = top ?? place;
  const y = place.countAbove ? place.y - 22 : box.y + box.h + 22;
  for (const [across, down] of [
    [-1, -1],
    [-1, 1],
    [1, -1],
    [1, 1],
  ]) {
    const act = { kind: "tap", moves: [], stock: 0, where };
    tap(new Page(first, drawingOf, true, 0), act, {
      x: middle(box).x + across * 21.4,
      y: y + down * 21.4,
    });
    if (!act.looked) throw fault("The waste's count is too small for a finger", act);
  }
}

const positions = JSON.parse(readFileSync(file, "utf8"));
const layouts = positions.flatMap((first) =>
  SIZES.flatMap(([width, height]) =>
    [false, true].map((mirrored) => ({
      first,
      size: { width, height, mirrored, lent: { width: 0, height: 0 } },
    })),
  ),
);
const done = { gestures: 0, layouts: layouts.length, moved: {} };
try {
  for (const [n, { first, size }] of layouts.entries()) {
    const drawings = new Map();
    const drawingOf = (board) =>
      drawings.get(board) ?? drawings.set(board, draw(board, size)).get(board);
    checkCount(first, drawingOf, { name: first.name, size });
    while (done.gestures < (wanted * (n + 1)) / layouts.length) {
      const page = new Page(first, drawingOf, random() < 0.5, pick([5, 5, 120, 700]));
      const [mouse, hurried] = [random() < 0.3, random() < 0.5];
      for (let count = 0; count < 8 && !page.over; count += 1) {
        const [kind, point] = [pick(Object.keys(ACTS)), somewhere(page, size)];
        const where = { name: first.name, size, point, oneTap: page.oneTap };
        const act = { kind, mouse, moves: [], stock: 0, where };
        const before = [page.seenAt(point), page.position, page.hand.held];
        ACTS[kind](page, act, point);
        if (!hurried) checkEffect(page, act, ...before);
        page.wait(hurried ? between(0, 400) : 2000);
        done.gestures += 1;
        done.moved[kind] = (done.moved[kind] ?? 0) + act.moves.length;
      }
      page.wait(10_000);
    }
  }
} catch (error) {
  done.fault = error.message;
}
console.log(JSON.stringify(done));
