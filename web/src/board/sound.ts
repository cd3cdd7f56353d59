import { soundOn } from '../settings/preferences';

type Note = [hertz: number, startSeconds: number, lengthSeconds: number];

const VOLUME = 0.18;
const SILENCE = 0.0001;
const ATTACK_SECONDS = 0.004;

const SOUNDS = {
  move: [[294, 0, 0.11]],
  yourTurn: [
    [392, 0, 0.1],
    [587, 0.07, 0.22],
  ],
  attention: [
    [659, 0, 0.16],
    [880, 0.13, 0.3],
  ],
  end: [
    [392, 0, 0.4],
    [494, 0.12, 0.4],
    [587, 0.24, 0.6],
  ],
} satisfies Record<string, Note[]>;

let audio: AudioContext | undefined;

/** A browser lets sound begin only in answer to a touch or a key. */
function wake() {
  if (!soundOn.get() || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
}

addEventListener('pointerup', wake, { capture: true });
addEventListener('keydown', wake, { capture: true });
// The click that opened this page came before this module was loaded. Older browsers cannot tell.
if ('userActivation' in navigator && navigator.userActivation.hasBeenActive) wake();

function strike(context: AudioContext, [hertz, start, length]: Note) {
  const at = context.currentTime + start;
  const tone = new OscillatorNode(context, { type: 'triangle', frequency: hertz });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(VOLUME, at + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENCE, at + length);
  tone.connect(envelope).connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (!soundOn.get() || audio?.state !== 'running') return;
  for (const note of SOUNDS[name]) strike(audio, note);
}
