import { inBothFormats } from '@main/geo/both-formats'
import { loadVietnam } from '@main/geo/lists/vietnam'
import { fold } from '@shared/text'
import * as fc from 'fast-check'

const KIND = /^(Tỉnh|Thành phố|Quận|Huyện|Thị xã|Phường|Xã|Thị trấn|Đặc khu) /i
const STREETS = [
  '',
  '12 Lê Lợi',
  '45/2 Nguyễn Trãi',
  'Thôn 3',
  'số 8 ngõ 20 đường Quang Trung',
  'Ấp Tân Hòa',
  'Tổ 5',
]
const bare = (name) => name.replace(KIND, '')

function writeName(name, style) {
  const kind = KIND.exec(name)[1]
  const initials = kind.replace(/(\S)\S*\s?/g, '$1').toUpperCase()
  const styles = [
    name,
    `${initials}. ${bare(name)}`,
    initials + bare(name),
    /^\d/.test(bare(name)) ? name : bare(name),
  ]
  return styles[style]
}

function slip(text, { at, how, letter }) {
  const index = at % text.length
  if (!/\p{L}/u.test(text[index])) return text
  return text.slice(0, index) + ['', letter, letter + text[index]][how] + text.slice(index + 1)
}

/** The share of seeded, corrupted addresses in which every level is read right. */
export async function shareRight(format, count, typos) {
  const communes = (await loadVietnam())[format].all().filter(({ level }) => level === 'commune')
  const plan = fc.record({
    commune: fc.nat(communes.length - 1),
    street: fc.constantFrom(...STREETS),
    styles: fc.tuple(fc.nat(3), fc.nat(3), fc.nat(3)),
    separator: fc.constantFrom(', ', ' ', ',', ' - '),
    spelling: fc.constantFrom(
      (text) => text,
      fold,
      (text) => text.toUpperCase(),
    ),
    slips: fc.array(
      fc.record({ at: fc.nat(999), how: fc.nat(2), letter: fc.constantFrom(...'aeghimnotu') }),
      { minLength: typos, maxLength: typos },
    ),
  })
  const wrong = []
  for (const one of await fc.sample(fc.noBias(plan), { seed: 7, numRuns: count })) {
    const commune = communes[one.commune]
    const areas = [commune, commune.parent, commune.parent.parent].filter(Boolean)
    const places = areas.map(({ name }, index) => writeName(name, one.styles[index])).join(one.separator)
    const line = one.spelling(
      [one.street, one.slips.reduce(slip, places)].filter(Boolean).join(one.separator),
    )
    const read = (await inBothFormats(line))[format]
    if (areas.some(({ level, name }) => read[level] !== bare(name)))
      wrong.push(`${line} → ${Object.values(read)}`)
  }
  return { share: 1 - wrong.length / count, wrong }
}
