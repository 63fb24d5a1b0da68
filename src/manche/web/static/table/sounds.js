// Quiet sounds, made on the spot: the brush of a card, a low knock, and a small bell.

/** @import { State } from "../core/state.js" */

const VOLUME = 0.12;
// A pentatonic scale, in semitones above middle C. A foundation climbs it as it fills.
const SCALE = [0, 2, 4, 7, 9];
const FANFARE = [5, 7, 8, 10];

/** @param {State} state */
export function installSounds(state) {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {boolean | undefined} */
  let wanted;
  let raised = 0;

  /** @type {(sound: (audio: AudioContext) => void) => void} */
  const play = (sound) => {
    // Until the page has been touched, a browser would save the sounds up and play them together.
    if (!state.settings?.sounds || document.hidden || !navigator.userActivation?.hasBeenActive)
      return;
    audio ??= new AudioContext();
    audio.resume();
    sound(audio);
  };

  state.on("status", () => {
    // A sample, as the sounds are switched on.
    if (wanted === false) play((audio) => bell(audio, FANFARE[0]));
    wanted = state.settings?.sounds;
  });
  state.on("refused", () => play((audio) => tone(audio, 150, 0, 0.12, 1)));
  state.on("position", ({ fresh }) => {
    const foundations = state.table.board.spots.filter(({ kind }) => kind === "foundation");
    const before = raised;
    raised = foundations.reduce((sum, { count }) => sum + count, 0);
    play((audio) => {
      for (let n = 0; n < (fresh ? 6 : 1); n += 1) brush(audio, n * 0.09);
      if (fresh) return;
      if (state.table.state === "won")
        FANFARE.forEach((note, n) => bell(audio, note, 0.2 + n * 0.16));
      else if (raised > before) bell(audio, 3 + Math.floor(raised / foundations.length / 2), 0.15);
    });
  });
}

/** @type {(audio: AudioContext, delay: number) => void} */
function brush(audio, delay) {
  const seconds = 0.07;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const paper = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1800, Q: 0.8 });
  noise.connect(paper).connect(fading(audio, delay, seconds, 1.4));
  noise.start(audio.currentTime + delay);
}

/** @type {(audio: AudioContext, note: number, delay?: number) => void} */
function bell(audio, note, delay = 0) {
  const semitones = 12 * Math.floor(note / SCALE.length) + SCALE[note % SCALE.length];
  const pitch = 261.63 * 2 ** (semitones / 12);
  tone(audio, pitch, delay, 0.6, 0.5);
  tone(audio, pitch * 3, delay, 0.2, 0.1);
}

/** @type {(audio: AudioContext, frequency: number, delay: number, seconds: number, level: number) => void} */
function tone(audio, frequency, delay, seconds, level) {
  const wave = new OscillatorNode(audio, { frequency });
  wave.connect(fading(audio, delay, seconds, level));
  wave.start(audio.currentTime + delay);
  wave.stop(audio.currentTime + delay + seconds);
}

/** @type {(audio: AudioContext, delay: number, seconds: number, level: number) => GainNode} */
function fading(audio, delay, seconds, level) {
  const [node, start] = [new GainNode(audio, { gain: 0 }), audio.currentTime + delay];
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(VOLUME * level, start + 0.006);
  node.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  node.connect(audio.destination);
  return node;
}
