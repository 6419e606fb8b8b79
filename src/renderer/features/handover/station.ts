import type { Lookup } from '@core/packing/lookup'
import { toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import type { Scan } from '@shared/scanning/scan'
import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { playSound } from '../packing/sounds'

export type Sound = Parameters<typeof playSound>[0]

/** A refusal, which covers the pane until the next step. */
export interface Alarm {
  title: string
  advice: string
}

interface Station<State> {
  useStation: UseBoundStore<StoreApi<State>>
  /** Runs after every step before it, so that a slow lookup is never overtaken. Any alarm is cleared first. */
  step(change: (state: State) => Step<State> | Promise<Step<State>>): Promise<void>
}

export type Step<State> = Partial<State> & { sound?: Sound }

/** What a scanning screen remembers. It outlives the page. */
export function createStation<State extends { alarm?: Alarm }>(initial: State): Station<State> {
  const useStation = create<State>(() => initial)
  let lastStep: Promise<void> = Promise.resolve()
  return {
    useStation,
    step(change) {
      lastStep = lastStep.then(async () => {
        try {
          const { sound, ...changes } = await change(useStation.getState())
          useStation.setState((state) => ({ ...state, alarm: undefined, ...changes }))
          if (sound) playSound(sound)
        } catch (error) {
          const translator = useTranslator.getState()
          const alarm = {
            title: translator.t('handover.failed'),
            advice: failureText(toFailure(error), translator),
          }
          useStation.setState((state) => ({ ...state, alarm }))
          playSound('failed')
        }
      })
      return lastStep
    },
  }
}

/** What a scan, or a typed code, names. */
export function lookUp(entry: Scan | string): Promise<Lookup> {
  return call('packing.lookup', typeof entry === 'string' ? { readings: [entry], is_typed: true } : entry)
}

export function notUnderstood(kind: 'unknown' | 'ambiguous', code: string): { alarm: Alarm; sound: Sound } {
  const { t } = useTranslator.getState()
  return {
    alarm: { title: t(`handover.refused.${kind}`), advice: t(`handover.advice.${kind}`, { code }) },
    sound: kind,
  }
}
