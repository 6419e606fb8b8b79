import type { Verdict } from './verdict'

interface Sound {
  wave: OscillatorType
  /** Pitches in hertz, one after another. */
  notes: number[]
  noteSeconds: number
}

const OPENED: Sound = { wave: 'sine', notes: [660, 880], noteSeconds: 0.08 }
const NOT_UNDERSTOOD: Sound = { wave: 'triangle', notes: [440, 330], noteSeconds: 0.25 }
const STOP: Sound = { wave: 'sawtooth', notes: [880, 440, 880, 440, 880, 440], noteSeconds: 0.16 }

/** Good news is soft and rises. Each refusal is harsh and has its own rhythm, to be known without looking. */
const SOUNDS: Record<Verdict['kind'], Sound | null> = {
  ready: null,
  opened: OPENED,
  resumed: OPENED,
  unpacked: OPENED,
  accepted: { wave: 'sine', notes: [1320], noteSeconds: 0.09 },
  counting: { wave: 'sine', notes: [880, 880], noteSeconds: 0.1 },
  parking: { wave: 'sine', notes: [880, 880], noteSeconds: 0.1 },
  parked: { wave: 'sine', notes: [880, 660], noteSeconds: 0.1 },
  expired: { wave: 'sawtooth', notes: [260, 180, 260, 180], noteSeconds: 0.2 },
  claimed: NOT_UNDERSTOOD,
  awaits_count: NOT_UNDERSTOOD,
  packed: { wave: 'sine', notes: [784, 988, 1175, 1568], noteSeconds: 0.1 },
  wrong_piece: { wave: 'sawtooth', notes: [180], noteSeconds: 0.8 },
  surplus: { wave: 'square', notes: [520, 520, 520], noteSeconds: 0.14 },
  already_packed: { wave: 'square', notes: [700, 520, 350], noteSeconds: 0.26 },
  cancelled: STOP,
  closed: STOP,
  no_goods: STOP,
  changed: STOP,
  label_void: STOP,
  label_old: STOP,
  no_waybill: NOT_UNDERSTOOD,
  at_partner: NOT_UNDERSTOOD,
  needs_unpacking: STOP,
  failed: STOP,
  unknown: NOT_UNDERSTOOD,
  ambiguous: NOT_UNDERSTOOD,
  no_order: NOT_UNDERSTOOD,
}

const VOLUME = 0.35
const FADE_SECONDS = 0.01

let audio: AudioContext | undefined

/** Opening the sound device is slow, so it is done before the first scan. */
export function prepareSounds(): AudioContext {
  audio ??= new AudioContext()
  return audio
}

export function playSound(kind: Verdict['kind']): void {
  const sound = SOUNDS[kind]
  if (!sound) return
  const context = prepareSounds()
  for (const [index, frequency] of sound.notes.entries()) {
    const startAt = context.currentTime + index * sound.noteSeconds
    const endAt = startAt + sound.noteSeconds
    const oscillator = new OscillatorNode(context, { type: sound.wave, frequency })
    const volume = new GainNode(context, { gain: VOLUME })
    volume.gain.setTargetAtTime(0, endAt - 4 * FADE_SECONDS, FADE_SECONDS)
    oscillator.connect(volume).connect(context.destination)
    oscillator.start(startAt)
    oscillator.stop(endAt)
  }
}
