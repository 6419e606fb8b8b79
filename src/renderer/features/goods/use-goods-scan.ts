import type { Pieces } from '@core/goods/scanned'
import { useState } from 'react'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { playSound } from '../packing/sounds'
import { openScannedDocument } from '../scanning/open-scanned'
import { useScan } from '../scanning/use-scan'

/** Hands over what each scan adds. Returns what was wrong with the last scan, until the next good one. */
export function useGoodsScan(onFound: (pieces: Pieces) => void): string | undefined {
  const { t } = useTranslator()
  const [problem, setProblem] = useState<string>()
  useScan(async (code, scan) => {
    const found = await call('goods.scanned', scan)
    // What was typed into the open document is kept, so a slip may lead away from it.
    if (found === 'unknown' && (await openScannedDocument(scan))) return setProblem(undefined)
    setProblem(typeof found === 'string' ? t(`goods.scans.${found}`, { code }) : undefined)
    if (typeof found === 'string') playSound('unknown')
    else onFound(found)
  })
  return problem
}
