import { type Level, MAX_ADDRESS_LENGTH } from '@shared/address'
import { unique } from '@shared/collections'
import { cleanText } from '@shared/text'
import { lineAt } from './addresses'
import { type Area, lineage } from './lists/area'
import { bareName } from './lists/names'
import { loadVietnam, newProvinceOf } from './lists/vietnam'
import { textAround } from './reading/line'
import { readVietnamese } from './reading/vietnamese'

/** Names are without their kind: "Ba Đình" for Quận Ba Đình, "5" for Phường 5. */
export interface BothFormats {
  old: Record<Level, string | null>
  new: Record<'province' | 'commune', string | null>
  street: string
  new_full_address: string | null
  /** The line reads best as an old address, whose land may have gone to several new communes. */
  is_suggestion: boolean
}

/** The name at a level, if all the candidates agree on it. */
function agreedName(candidates: readonly (Area | undefined)[], level: Level): string | null {
  const names = unique(
    candidates.map((area) => bareName(lineage(area).find((holder) => holder.level === level)?.name ?? '')),
  )
  return (names.length === 1 && names[0]) || null
}

/** A Vietnamese address by name in both formats. */
export async function inBothFormats(written: string): Promise<BothFormats> {
  const text = cleanText(written)
  const vietnam = await loadVietnam()
  const readings = text.length > MAX_ADDRESS_LENGTH ? [] : await readVietnamese(text)
  const [best] = readings
  const old = readings.find(({ format }) => format === 'old')?.candidates ?? []
  const isNew = best?.format === 'new'
  // "Gò Vấp" alone is an old district, and as well the new ward that took its name.
  const mayBeNew = isNew || old[0]?.level === 'district'
  const asWritten = readings.find(({ format }) => format === 'new' && mayBeNew)?.candidates
  const current =
    asWritten ?? old.map((area) => vietnam.successors.get(area)?.[0] ?? newProvinceOf(vietnam, area))
  const street = best ? textAround(text, best.span) : text
  const [commune] = current
  const isCertain = commune?.level === 'commune' && current.length === 1
  return {
    old: {
      province: agreedName(old, 'province'),
      district: agreedName(old, 'district'),
      commune: agreedName(old, 'commune'),
    },
    new: { province: agreedName(current, 'province'), commune: agreedName(current, 'commune') },
    street,
    new_full_address: isCertain ? lineAt(street, commune) : null,
    is_suggestion: !isNew && commune?.level === 'commune',
  }
}
