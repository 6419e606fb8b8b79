import { ANY_DEBTS, DebtStatus, maySeeDebts, PARTY_KINDS, type PartyKind } from '@shared/debts'
import { seesListed } from '@shared/departments'
import { isMarketplace, sourcesFor } from '@shared/order-sources'
import { rankMatches, searchText } from '@shared/search'
import { sql } from 'kysely'
import { z } from 'zod'
import { readCarriers } from '../carriers/directory'
import { query } from '../engine/entries'
import { page, text } from '../engine/fields'
import type { Session } from '../engine/session'
import { searchable } from '../engine/word-search'
import type { Db } from '../tables'
import { party, requireDebtRights } from './access'
import { describeParties } from './parties'

/** One party's open debts, in the order in which payments settle them. */
const items = query({
  name: 'debts.items',
  needs: ANY_DEBTS,
  reads: ['debt_items', 'manual_debts'],
  input: z.strictObject({ ...party, ...page }),
  async run(db, { offset, limit, ...named }, { shop, actor }) {
    requireDebtRights(actor, named.party_kind)
    const ofParty = db
      .selectFrom('debt_items as item')
      .where('item.party_kind', '=', named.party_kind)
      .where('item.party_id', '=', named.party_id)
    const figures = await ofParty
      .select([sql<number>`count(*)`.as('total'), sql<number>`coalesce(sum(balance), 0)`.as('balance')])
      .executeTakeFirstOrThrow()
    const window = ofParty.select('item.id').orderBy('since').orderBy('document_number').orderBy('item.id')
    const rows = await db
      .selectFrom('debt_items as item')
      .where('item.id', 'in', window.offset(offset).limit(limit))
      .leftJoin('manual_debts as typed', 'typed.id', 'item.document_id')
      .leftJoin('orders', 'orders.id', 'item.document_id')
      .select(['item.id', 'document_kind', 'document_id', 'document_number', 'balance', 'since', 'due_on'])
      .select(
        sql<string>`coalesce(nullif(typed.reference, ''), typed.note, orders.tracking, orders.custom_id, '')`.as(
          'reference',
        ),
      )
      .orderBy('since')
      .orderBy('document_number')
      .orderBy('item.id')
      .execute()
    return { ...(await describeParties(db, shop, [named]))(named), ...figures, rows }
  },
})

/** Debts that no order or purchase stands behind, newest first. */
const manualPage = query({
  name: 'debts.manual',
  needs: ANY_DEBTS,
  reads: ['manual_debts', 'debt_items'],
  input: z.strictObject({ status: z.enum(DebtStatus).optional(), search: text(200).default(''), ...page }),
  async run(db, { status, search, offset, limit }, { shop, actor }) {
    const stored = await db
      .selectFrom('manual_debts as debt')
      .leftJoin('debt_items as item', (join) =>
        join.on('item.id', '=', sql`debt.id || '|' || debt.party_kind || '|' || debt.party_id`),
      )
      .selectAll('debt')
      .select(sql<number>`abs(coalesce(item.balance, 0))`.as('left'))
      .orderBy('business_date', 'desc')
      .orderBy('display_id', 'desc')
      .execute()
    const debts = stored
      .filter((debt) => maySeeDebts(actor, debt.party_kind))
      .map((debt) => {
        const settled = debt.left === 0 ? DebtStatus.Traded : DebtStatus.NotTraded
        return { ...debt, status: debt.is_canceled ? DebtStatus.Canceled : settled }
      })
      .filter((debt) => debt.status === (status ?? debt.status))
    const cardOf = await describeParties(db, shop, search ? debts : debts.slice(offset, offset + limit))
    const found = rankMatches(search, debts, (debt) =>
      searchable(searchText([debt.display_id, cardOf(debt).name, debt.reference, debt.note]), {
        shop,
        actor,
      }),
    )
    const rows = found
      .slice(offset, offset + limit)
      .map((debt) => ({ ...debt, party_name: cardOf(debt).name }))
    return { rows, total: found.length }
  },
})

async function idsOfKind(
  db: Db,
  { shop, actor }: Session,
  kind: Exclude<PartyKind, 'customer'>,
): Promise<(string | number)[]> {
  if (kind === 'marketplace') return sourcesFor(shop.country_code).filter(isMarketplace)
  if (kind === 'carrier') {
    return (await readCarriers(db, shop)).flatMap((one) =>
      one.hide || one.is_removed || !seesListed(actor, 'partners', one.partner_id) ? [] : one.partner_id,
    )
  }
  const rows =
    kind === 'supplier'
      ? db.selectFrom('suppliers').select('id').orderBy('name')
      : db
          .selectFrom('debt_entries')
          .select('party_id as id')
          .distinct()
          .where('party_kind', '=', kind)
          .orderBy('party_id')
  return (await rows.execute()).map((row) => row.id)
}

/** Whom a debt can be with. Customers are too many for a list, and are searched for. */
const choices = query({
  name: 'debts.partyChoices',
  needs: ANY_DEBTS,
  reads: ['suppliers', 'custom_carriers', 'carrier_settings', 'manual_debts'],
  input: z.strictObject({ party_kind: z.enum(PARTY_KINDS).exclude(['customer']) }),
  async run(db, { party_kind }, { shop, actor }) {
    requireDebtRights(actor, party_kind)
    const all = (await idsOfKind(db, { shop, actor }, party_kind)).map((id) => ({
      party_kind,
      party_id: String(id),
    }))
    const cardOf = await describeParties(db, shop, all)
    return all.map((one) => ({ ...one, ...cardOf(one) }))
  },
})

export const debtLists = [items, manualPage, choices]
