import { Can } from '../permissions'
import { Route } from '../routes'
import type { ImportKind } from './kind'
import { rowFields } from './titles'

function textsOf(area: 'calls' | 'evaluations'): ImportKind['texts'] {
  return {
    title: `${area}.importing.title`,
    start: `${area}.importing.start`,
    hint: `${area}.importing.hint`,
    view: `${area}.importing.view`,
    total: 'importKinds.total',
  }
}

export const calls: ImportKind = {
  fields: rowFields({
    custom_id: ['code', 'calls.fields.custom_id'],
    created_time: ['dateTime', 'calls.fields.created_time'],
    direction: ['text', 'calls.fields.direction'],
    phone: ['phone', 'imports.fields.orders.bill_phone_number'],
    type: ['text', 'calls.fields.type'],
    duration: ['text', 'calls.fields.duration'],
    hotline: ['code', 'calls.fields.line'],
    extension: ['code', 'calls.fields.extension'],
    order: ['code', 'imports.fields.orders.custom_id'],
    record_file: ['text', 'calls.fields.record_file'],
    note: ['text', 'imports.fields.orders.note'],
  }),
  needs: 'admin',
  route: Route.CallLog,
  texts: textsOf('calls'),
  glance: { code: 'calls.fields.custom_id', name: 'imports.fields.orders.bill_phone_number' },
}

export const evaluations: ImportKind = {
  fields: rowFields({
    custom_id: ['code', 'evaluations.fields.custom_id'],
    rated_at: ['dateTime', 'evaluations.fields.rated_at'],
    order_code: ['code', 'imports.fields.orders.custom_id'],
    source: ['source', 'imports.fields.orders.source'],
    buyer_name: ['text', 'imports.fields.orders.bill_full_name'],
    sku: ['code', 'imports.fields.orders.sku'],
    product_name: ['text', 'imports.fields.orders.name'],
    rating: ['text', 'evaluations.fields.rating'],
    comment: ['text', 'evaluations.fields.comment'],
    reply: ['text', 'evaluations.fields.reply'],
  }),
  needs: Can.ManageOrders,
  route: Route.Evaluations,
  texts: textsOf('evaluations'),
  glance: {
    code: 'imports.fields.orders.custom_id',
    name: 'evaluations.fields.comment',
    quantity: 'evaluations.fields.rating',
  },
}
