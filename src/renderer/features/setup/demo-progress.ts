import type { Progress } from '@shared/rpc'
import { create } from 'zustand'
import { call, type InputOf } from '../../app/api'
import { showFailure } from '../../ui/toasts'

/** Set while the demo is being made. Its shop exists from the first command, long before it is worth showing. */
export const useDemoProgress = create<Progress | null>(() => null)

export function useIsMakingDemo(): boolean {
  return useDemoProgress((progress) => progress !== null)
}

export async function makeDemo(input: InputOf<'demo.create'>): Promise<void> {
  const show = (progress: Progress | null): void => useDemoProgress.setState(progress, true)
  show({ step: 'setup.demo.makingProducts', done: 0 })
  await call('demo.create', input, { onProgress: show }).catch(showFailure)
  show(null)
}
