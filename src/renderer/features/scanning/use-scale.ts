import type { Weights } from '@shared/scanning/weight'
import { useEffect, useState } from 'react'
import { call, useAppEvent } from '../../app/api'
import { showFailure } from '../../ui/toasts'

/** Heard directly, because a query's refresh can wait behind others while the parcel on the scale changes. */
export function useWeights(): Weights {
  const [weights, setWeights] = useState<Weights>()
  useAppEvent((event) => {
    if (event.type === 'weighed') setWeights(event.weights)
  })
  useEffect(() => {
    call('scanners.weights', {}).then((first) => setWeights((heard) => heard ?? first), showFailure)
  }, [])
  return weights ?? {}
}

/** The grams on this station's scale. Nothing while it is empty, moving, silent or absent. */
export function useScale(): number | undefined {
  const loaded = Object.values(useWeights()).filter(({ grams }) => grams > 0)
  const [weight] = loaded
  return loaded.length === 1 && weight?.is_stable ? weight.grams : undefined
}
