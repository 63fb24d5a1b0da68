// What the server sends: see view.py, replies.py and lookups.py.

/**
 * @typedef {object} Spot
 * @property {string} id
 * @property {"stock" | "waste" | "pile" | "foundation"} kind
 * @property {{spot: string, top: string, covered: string[], look: ?string, target: string}} labels
 * @property {string[]} cards Bottom first. The stock has none, only a count.
 * @property {number} count
 * @property {number[]} marked The cards that the last turn moved.
 * @property {number[]} [lifts] How many cards come away with each; 0 where it is held fast.
 * @property {boolean} [dead]
 * @property {boolean} [ordered] A pile that is as the goal wants it.
 * @property {string} [suit]
 */

/**
 * @typedef {object} Move
 * @property {string} text
 * @property {string} source
 * @property {number} index
 * @property {number} count
 * @property {string} landing
 */

/** @typedef {{spots: Spot[], depth: number}} Board */
/** @typedef {[spot: string, index: number][]} Cards */
/** @typedef {{heading: string, cards: string[]}} Group */
/** @typedef {{title: string, wastes: Group[], unseen: Group}} Wastes */
/** @typedef {{game: string, title: string, caption: string, deal: null, wastes: Wastes, ended: Promise<void>}} Lesson */
/** @typedef {{board: Board, legal: Move[], state?: undefined, attempt: (fields: object) => Promise<Reply>}} Puzzle */

/**
 * @typedef {object} View
 * @property {string} game
 * @property {string} title
 * @property {string} id
 * @property {string} revision
 * @property {string | null} deal
 * @property {string | null} day The date whose deal it is.
 * @property {string | null} grade
 * @property {string} caption
 * @property {string} said Which game and deal it is.
 * @property {"playing" | "won" | "lost" | "stuck"} state
 * @property {string | null} ending
 * @property {number} moves
 * @property {number} seconds
 * @property {boolean} running
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {Board} board
 * @property {Move[]} legal
 */

/**
 * @typedef {object} Settings
 * @property {boolean} auto_play
 * @property {boolean} winnable_only
 * @property {boolean} always_outlook
 * @property {boolean} meter
 * @property {boolean} four_colour
 * @property {boolean} hide_clock
 * @property {boolean} stock_right
 * @property {boolean} one_tap
 * @property {boolean} sounds
 * @property {string} theme
 * @property {string} language
 * @property {string[]} introduced
 */

/** @typedef {{settings: Settings, notices: string[], saveFailure: ?string}} Status */
/** @typedef {{revision: string, heading: string, text: string, yes: string, no: string}} Question */

/**
 * @typedef {object} Reply
 * @property {string} [kind] The name of its step: see play/steps.py.
 * @property {string} [about] The revision that it is about.
 * @property {string} [id] Or the game, if it holds whatever has been played.
 * @property {Reply[]} [also] The steps that came after it.
 * @property {number} [more] The exchange that has further steps to come.
 * @property {Offer[]} [offers]
 * @property {Cards} [cards]
 * @property {View} [view]
 * @property {Status} [status]
 * @property {Board[]} [trail]
 * @property {boolean} [drew]
 * @property {string} [said]
 * @property {string} [refusal]
 * @property {boolean} [stale]
 * @property {boolean} [overtaken]
 * @property {boolean} [failed] No answer came, so it is not known what became of the request.
 * @property {string} [undealt]
 * @property {Question} [question]
 * @property {{game: string, label: string}} [offer] The game that a refused board fits.
 * @property {?string} [caution] About a deal that has just been opened.
 * @property {string} [undecided] What the player must choose before a card moves.
 * @property {number[]} [among] The cards of the pile that fit, where that is the choice.
 * @property {?Move} [better]
 * @property {boolean} [lost] A rewind has landed where the game is proved lost.
 */

/**
 * The way to the Python behind the page.
 * @typedef {object} Transport
 * @property {(name: string, fields: object, options?: AskOptions) => Promise<any>} ask Gives the
 *   reply, be it a refusal. If none can be had, it rejects with an error worded for the player.
 */

/**
 * @typedef {object} AskOptions
 * @property {AbortSignal} [signal] Ends the wait for the reply.
 * @property {boolean} [reading] The request changes nothing, so a server takes it by GET.
 * @property {boolean} [keepalive] The request should arrive even if the page is closing.
 */

/** @typedef {"review" | "undo" | "new" | "show_me" | "outlook" | "par" | "daily"} Offer */
/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */
/** @typedef {{verdict: Verdict, said: string, cards: Cards, offers: Offer[]}} Outlook */
/** @typedef {{chance: number | null, label: string}} Chance */
/** @typedef {{said: string, reason: string, cards: Cards, offers: Offer[]}} Reasoned */
/** @typedef {Reasoned & {move: Move, heading: string, canStepBack: boolean, note: string, seconds: number, speeds: number[]}} Showing */
/** @typedef {{board: Board, said: string, landing: number}} Frame */
/** @typedef {{id: string, game: string, title: string, deal: ?string, caption: string, replay: string, moves: number, unfinished: boolean}} PastGame */

/**
 * @typedef {object} Mistake
 * @property {number} number
 * @property {number} before How many moves had been made.
 * @property {boolean} hasLine
 * @property {string[]} story What it did, the better move, and why. Together they are `said`.
 * @property {string} label
 * @property {string} said
 * @property {Move} played
 * @property {Move} better
 * @property {Cards} cards
 */

/** @typedef {{habits: {kind: string, said: (string | null)[]}[], note: string, toGo: number, fresh: boolean}} Measured */
/** @typedef {{kind: string, heading: string, said: string, number: number, last: boolean, source: ?Omit<PastGame, "game" | "title">, mistake: Mistake, board: Board, legal: Move[]}} Posed */

/**
 * @typedef {object} Review As much of one as is known.
 * @property {boolean} finished
 * @property {boolean} settled Whether every mistake has arrived.
 * @property {(number | null)[]} chances
 * @property {string[]} notes On each position.
 * @property {string} summary
 * @property {string} remarks
 * @property {Record<string, string>} scores
 * @property {Mistake[]} mistakes
 * @property {number | null} worst The `before` of that mistake.
 * @property {{before: number, label: string}[]} detours
 * @property {number | null} rewindTo
 * @property {string} whyRewind
 * @property {string} proof
 * @property {string} proofLabel
 * @property {{verdict: Verdict, positions: number}[]} stretches
 */

/**
 * @typedef {object} Result
 * @property {string | null} id Null if damage has cost its moves.
 * @property {string | null} deal
 * @property {string} outcome
 * @property {string} heading
 * @property {string} name Of its deal.
 * @property {string} caption
 * @property {string} replay The heading of its replay.
 * @property {boolean} helped
 * @property {number} moves
 * @property {string} length
 * @property {boolean} unfinished
 * @property {number | null} accuracy
 * @property {number} ended
 */

/** @typedef {Record<string, string | number>} Figures */
/** @typedef {{figures: Figures, details: Figures, results: Result[], movesLabel: string, accuracyLabel: string, listed: number, past: Result[]}} Results */
/** @typedef {{about: string, heading: string, notes: string[], figures: Figures, par: string, atPar: boolean, offers: Offer[], daily: string, yours: boolean}} Ending */

/**
 * @typedef {object} Entry
 * @property {string} game
 * @property {string} title
 * @property {number | null} family
 * @property {string} tagline
 * @property {string} duration
 * @property {string} warning
 * @property {boolean} hasLesson
 * @property {Record<string, string>} deals Those on offer, the likeliest first, with their labels.
 */

export {};
