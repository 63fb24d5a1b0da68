// The parts of the page that hold state. Whatever needs them is handed this object.

import { Panel } from "./coach/panel.js";
import { Requests } from "./core/requests.js";
import { State } from "./core/state.js";
import { Display } from "./table/display.js";
import { Marks } from "./table/marks.js";
import { Mover } from "./table/mover.js";

export class Page {
  /** @param {import("./core/types.js").Transport} transport */
  constructor(transport) {
    this.state = new State();
    this.requests = new Requests(this.state, transport);
    // Each listens as it is made, so the hand lets go before the cards are drawn anew.
    this.mover = new Mover(this);
    this.display = new Display(this.state);
    this.marks = new Marks(this);
    this.panel = new Panel(this);
  }
}
