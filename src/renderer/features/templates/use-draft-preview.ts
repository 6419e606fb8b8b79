import type { ProblemMessage } from '@core/templates/problem'
import type { PaperPicture } from '@main/printing/drawing/preview'
import type { Design } from '@shared/print-design'
import type { DocumentKind } from '@shared/printing'
import { useEffect, useState } from 'react'
import { call } from '../../app/api'
import { showFailure } from '../../ui/toasts'

const TYPING_PAUSE_MS = 250

export interface Draft extends Pick<Design, 'source' | 'options'> {
  template: DocumentKind
}

interface Drawn {
  /** The last that could be drawn, which stays in sight while there is a problem. */
  picture?: PaperPicture
  problem?: ProblemMessage
}

export interface DraftPreviewState extends Drawn {
  page: number
  turnTo(page: number): void
  /** Without an id, the sample is shown. */
  showOrder(id: string | undefined): void
}

/** Draws a draft whenever typing pauses, or the shop's logo changes. */
export function useDraftPreview(
  { template, source, options }: Draft,
  logo: string | null,
): DraftPreviewState {
  const [drawn, setDrawn] = useState<Drawn>({})
  const [page, turnTo] = useState(0)
  const [order_id, showOrder] = useState<string>()

  // biome-ignore lint/correctness/useExhaustiveDependencies: the main process reads the stored logo itself
  useEffect(() => {
    const outdated = new AbortController()
    const { signal } = outdated
    async function draw(): Promise<void> {
      const draft = { template, source, options }
      const { picture, problem } = await call('templates.previewDraft', { draft, order_id, page }, { signal })
      if (!signal.aborted) setDrawn((before) => ({ picture: picture ?? before.picture, problem }))
    }
    const pause = setTimeout(
      () => draw().catch((error) => signal.aborted || showFailure(error)),
      TYPING_PAUSE_MS,
    )
    return () => {
      clearTimeout(pause)
      outdated.abort()
    }
  }, [template, source, options, order_id, page, logo])

  return { ...drawn, page, turnTo, showOrder }
}
