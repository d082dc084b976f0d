// Dice on a table, as bursts of filtered noise.

const KNOCK_S = 0.04;
/** When a die hits the table, and how hard. */
const BOUNCES = [
  [0.2, 0.5],
  [0.42, 0.3],
  [0.58, 0.18],
] as const;
/** More than this many sound no different. */
const MOST_DICE = 4;

const audio = new AudioContext();
void audio.suspend();
const knock = audio.createBuffer(1, Math.round(audio.sampleRate * KNOCK_S), audio.sampleRate);
knock.copyToChannel(
  knock.getChannelData(0).map((_, at) => (Math.random() * 2 - 1) * (1 - at / knock.length) ** 5),
  0,
);
let rest: ReturnType<typeof setTimeout> | undefined;

export function rattle(dice: number): void {
  void audio.resume();
  for (let die = 0; die < Math.min(dice, MOST_DICE); die++) {
    const tone = new BiquadFilterNode(audio, { type: 'bandpass', frequency: 1600 + Math.random() * 1800, Q: 3 });
    tone.connect(audio.destination);
    for (const [at, gain] of BOUNCES) {
      const source = new AudioBufferSourceNode(audio, { buffer: knock });
      source.connect(new GainNode(audio, { gain: gain * 3 })).connect(tone);
      source.start(audio.currentTime + at + die * 0.025 + Math.random() * 0.02);
    }
  }
  // A running context keeps the phone's audio awake.
  clearTimeout(rest);
  rest = setTimeout(() => audio.suspend(), 1000);
}
