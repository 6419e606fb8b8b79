import type { ImportReport } from '@main/spreadsheets/import/report'
import { type Failure, toFailure } from '@shared/failure'
import type { Progress } from '@shared/rpc'
import { useEffect, useState } from 'react'
import { call, type InputOf } from '../../app/api'

export type ImportRequest = InputOf<'imports.run'>

export interface Preview {
  /** While another is on its way, the last one. */
  report: ImportReport | undefined
  failure: Failure | undefined
  isCurrent: boolean
  progress: Progress | undefined
}

interface Answer {
  request: ImportRequest
  report?: ImportReport
  failure?: Failure
}

/** A dry run of the request, made again whenever it is another object. Files change, so none is cached. */
export function usePreview(request: ImportRequest): Preview {
  const [answer, setAnswer] = useState<Answer>()
  const [progress, setProgress] = useState<Progress>()
  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    const settle = (outcome: Omit<Answer, 'request'>): void => {
      if (!signal.aborted) setAnswer({ request, ...outcome })
    }
    setProgress({ step: 'imports.steps.reading', done: 0 })
    call(
      'imports.run',
      { ...request, dry_run: true, skip_invalid: true },
      { signal, onProgress: setProgress },
    ).then(
      (report) => settle({ report }),
      (error) => settle({ failure: toFailure(error) }),
    )
    return () => controller.abort()
  }, [request])
  return {
    report: answer?.report,
    failure: answer?.failure,
    isCurrent: answer?.request === request,
    progress,
  }
}
