// What Python answered when the site was built: see tools/site_openings.py. Each is null where
// the build has no answer, or its file cannot be fetched.

/** @import { View } from "../core/types.js" */
/** @import { Site } from "./site.js" */

export class Built {
  /** @type {Map<string, Promise<any>>} */
  #files = new Map();
  #luck = Math.random();

  /** @param {Site} site */
  constructor(site) {
    this.site = site;
  }

  /**
   * The opening of a deal that is named by its number or its date, or else of a first deal.
   * @type {(game: ?string | undefined, deal: ?string | undefined) => Promise<?View>}
   */
  async opening(game, deal) {
    game ??= Object.keys(this.site.shelves)[0];
    const shelves = Object.hasOwn(this.site.shelves, game) ? this.site.shelves[game] : 0;
    if (!shelves) return null;
    const { language, words, folder } = this.site;
    const phrases = language === "en" ? {} : this.#file(`${words}phrases/${game}`);
    const month = deal?.slice(0, 7) ?? "";
    const dated = /^\d{4}-\d\d$/.test(month) && this.site.months[0] <= month;
    const days =
      dated && month <= this.site.months[1] && this.#file(`${folder}days/${game}/${month}`);
    const day = deal && (await days)?.[deal];
    const number = day?.deal ?? deal;
    if (number && !/^\d{1,15}$/.test(number)) return null;
    const shelf = number ? Number(number) % shelves : Math.floor(this.#luck * shelves);
    /** @type {View[]} */
    const views = (await this.#file(`${folder}deals/${game}/${shelf}`)) ?? [];
    const first = views.filter(({ grade }) => grade === this.site.firstGrade);
    const any = first[Math.floor(Math.random() * first.length)];
    const view = number ? views.find((view) => view.deal === number) : any;
    const book = await phrases;
    return view && book ? translated({ ...view, ...day }, book) : null;
  }

  /** @type {(topic: "rules" | "lesson" | "games", game: string) => Promise<object | null>} */
  async about(topic, game) {
    return Object.hasOwn(this.site.shelves, game)
      ? this.#file(`${this.site.words}${topic}/${topic === "games" ? "all" : game}`)
      : null;
  }

  /** @param {string} name */
  #file(name) {
    const read = async () => (await fetch(`${name}.json`)).json();
    if (!this.#files.has(name))
      this.#files.set(
        name,
        read().catch(() => null),
      );
    return this.#files.get(name);
  }
}

/**
 * Openings are written out in English. In a view's own fields, "#" stands for the deal's number.
 * @type {(view: View, book: Record<string, string>) => View}
 */
function translated(view, book) {
  const deal = String(view.deal);
  const text = JSON.stringify(view, function (_, value) {
    if (typeof value !== "string") return value;
    const english = this === view ? value.replaceAll(deal, "#") : value;
    return Object.hasOwn(book, english) ? book[english].replaceAll("#", deal) : value;
  });
  return JSON.parse(text);
}
