import type { Field } from '@shared/automations/conditions'
import { SUBJECT_OF, type SubjectKind, type Trigger } from '@shared/automations/rule'
import { byId } from '@shared/collections'
import type { Db } from '../../tables'
import { customerSource } from './customer'
import { daySource } from './day'
import { orderSource } from './order'
import { recordSource } from './record'
import { stockSource } from './stock'
import { type Describing, fieldsOf, type Reading, type Subject, type SubjectSource } from './subject'

const SOURCES: Record<SubjectKind, SubjectSource> = {
  order: orderSource,
  customer: customerSource,
  stock: stockSource,
  record: recordSource,
  day: daySource,
}

export function sourceOf({ type }: Trigger): SubjectSource {
  return SOURCES[SUBJECT_OF[type]]
}

export interface Vocabulary {
  /** What conditions may ask about. */
  fields: Field[]
  /** What a message may name: those, and the shop. */
  placeholders: Field[]
}

export async function vocabularyOf(db: Db, describing: Describing): Promise<Vocabulary> {
  const fields = await sourceOf(describing.trigger).fields(db, describing)
  const ofShop = fieldsOf(describing.translator, { shop_name: 'text', shop_phone: 'text' })
  return { fields, placeholders: [...fields, ...ofShop] }
}

export async function readSubjects(
  db: Db,
  ids: readonly string[],
  reading: Reading,
): Promise<Map<string, Subject>> {
  const { shop, trigger } = reading
  const subjects = await sourceOf(trigger).read(db, ids, reading)
  for (const { values } of subjects) Object.assign(values, { shop_name: shop.name, shop_phone: shop.phone })
  return byId(subjects)
}
