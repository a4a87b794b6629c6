import { effectOf, type Cue } from './effects.ts';
import { atAudioTime, lengthOf, playNotes } from './synth.ts';
import { barOf } from './tune.ts';

/** The time constant of a fade; after `SILENT_AFTER_S` nothing is left to hear. */
const FADE_S = 0.012;
const SILENT_AFTER_S = 0.1;
/** Sound is rendered a little ahead, and a note that starts in the past loses its attack. */
const LEAD_S = 0.012;
/** A slide to the wall is many shifts in one instant, and should sound like one. */
const SAME_EFFECT_S = 0.025;
/** At full volume, the tune and all the effects that can coincide then peak at 0.9, short of clipping. */
const FULL_GAIN = 1.35;

/** Each from 0 to 1. */
export interface Volumes {
  effects: number;
  music: number;
}

export const SILENCE: Volumes = { effects: 0, music: 0 };

export interface Mixer {
  setVolumes: (volumes: Volumes) => void;
  /** Plays the tune on from where it stopped, or fades it out. */
  setTune: (on: boolean) => void;
  /** Plays an event's effect. */
  play: (event: Cue) => void;
  wake: () => void;
  /** Stops the audio thread, once the last effect has rung out. */
  sleep: () => void;
}

export function createMixer(context: AudioContext, getLevel: () => number): Mixer {
  function createBus(): GainNode {
    const bus = context.createGain();
    bus.gain.value = 0;
    bus.connect(context.destination);
    return bus;
  }

  const buses = { effects: createBus(), music: createBus() };
  const playedAt = new Map<Cue['type'], number>();
  let volumes = SILENCE;
  let awake = true;
  let ringsUntil = 0;
  let tune: GainNode | undefined;
  let bar = 0;

  const fade = ({ gain }: GainNode, to: number): void =>
    void gain.setTargetAtTime(to, context.currentTime, FADE_S);

  function playBar(output: GainNode, due: number): void {
    if (output !== tune) return;
    const start = Math.max(due, context.currentTime + LEAD_S);
    const { notes, length } = barOf(bar++, getLevel());
    playNotes(output, notes, start);
    atAudioTime(context, start + length * 0.75, () => playBar(output, start + length));
  }

  function suspendWhenQuiet(): void {
    atAudioTime(context, Math.max(ringsUntil, context.currentTime + SILENT_AFTER_S), () => {
      if (awake || context.state === 'closed') return;
      if (ringsUntil > context.currentTime) suspendWhenQuiet();
      else void context.suspend();
    });
  }

  return {
    setVolumes(next) {
      for (const name of ['effects', 'music'] as const) {
        // Loudness is heard on a curve.
        if (next[name] !== volumes[name]) fade(buses[name], FULL_GAIN * next[name] ** 1.5);
      }
      volumes = next;
    },
    setTune(on) {
      const playing = tune;
      if (on && !playing) {
        tune = context.createGain();
        tune.connect(buses.music);
        playBar(tune, context.currentTime + 0.3);
      } else if (!on && playing) {
        tune = undefined;
        fade(playing, 0);
        atAudioTime(context, context.currentTime + SILENT_AFTER_S, () => playing.disconnect());
      }
    },
    play(event) {
      const start = context.currentTime + LEAD_S;
      if (start - (playedAt.get(event.type) ?? -1) < SAME_EFFECT_S) return;
      playedAt.set(event.type, start);
      const notes = effectOf(event);
      playNotes(buses.effects, notes, start);
      ringsUntil = Math.max(ringsUntil, start + lengthOf(notes));
    },
    wake() {
      // A suspension that is still on its way does not show in the state.
      if (!awake || context.state !== 'running') context.resume().catch(() => {});
      awake = true;
    },
    sleep() {
      if (awake) suspendWhenQuiet();
      awake = false;
    },
  };
}
