import type { Pieces } from '@core/goods/scanned'
import { useState } from 'react'
import { call } from '../../app/api'
import { useTranslator } from '../../app/translator'
import { playSound } from '../packing/sounds'
import { useScan } from '../scanning/use-scan'

/** Hands over what each scan adds. Returns what was wrong with the last scan, until the next good one. */
export function useGoodsScan(onFound: (pieces: Pieces) => void): string | undefined {
  const { t } = useTranslator()
  const [problem, setProblem] = useState<string>()
  useScan(async (code, scan) => {
    const found = await call('goods.scanned', scan)
    setProblem(typeof found === 'string' ? t(`goods.scans.${found}`, { code }) : undefined)
    if (typeof found === 'string') playSound('unknown')
    else onFound(found)
  })
  return problem
}
