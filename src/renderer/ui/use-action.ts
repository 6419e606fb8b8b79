import type { Progress } from '@shared/rpc'
import { useRef, useState } from 'react'
import { type CallName, call, type InputOf, type ResultOf } from '../app/api'
import { showFailure } from './toasts'

export interface RunOptions {
  /** A command's id, for a draft that must not be saved twice. */
  id?: string
  /** Takes the place of the general error handler. */
  onFailure?(error: unknown): void
}

export interface Action<Name extends CallName> {
  /** Resolves to the result, or to undefined once a failure has been shown. Ignored while one is running. */
  run(input: InputOf<Name>, options?: RunOptions): Promise<ResultOf<Name> | undefined>
  isRunning: boolean
  progress: Progress | undefined
  cancel(): void
}

/** A command or a long task behind a button. */
export function useAction<Name extends CallName>(name: Name): Action<Name> {
  const running = useRef<AbortController>(undefined)
  const [isRunning, setIsRunning] = useState(false)
  const [progress, setProgress] = useState<Progress>()

  async function run(input: InputOf<Name>, options: RunOptions = {}): Promise<ResultOf<Name> | undefined> {
    if (running.current) return undefined
    running.current = new AbortController()
    setIsRunning(true)
    try {
      return await call(name, input, {
        id: options.id,
        onProgress: setProgress,
        signal: running.current.signal,
      })
    } catch (error) {
      const handle = options.onFailure ?? showFailure
      handle(error)
      return undefined
    } finally {
      running.current = undefined
      setIsRunning(false)
      setProgress(undefined)
    }
  }

  return { run, isRunning, progress, cancel: () => running.current?.abort() }
}
