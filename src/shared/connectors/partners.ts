import { FULFILMENT_PARTNERS } from '../fulfilment'
import { OrderSource } from '../order-sources'
import type { Service, ServiceField } from './service'

const SIGNING_SECRET: ServiceField = {
  name: 'secret',
  label: 'partners.fields.secret',
  hint: 'partners.hints.secret',
  type: 'secret',
  isMadeUp: true,
  format: {
    pattern: /^(whsec_[A-Za-z\d+/]{24,}={0,2}|(?!whsec_)\S{24,})$/,
    message: 'partners.errors.weakSecret',
  },
}

function storefront(id: string, name: string, note: Service['note'], own: ServiceField[] = []): Service {
  return {
    id,
    kind: 'storefront',
    name,
    fields: [
      ...own,
      {
        name: 'page_id',
        label: 'partners.fields.pageId',
        hint: 'partners.hints.pageId',
        format: { pattern: /^.{1,100}$/, message: 'errors.invalid' },
      },
      { name: 'warehouse_id', label: 'partners.fields.warehouse', type: 'warehouse', isOptional: true },
      SIGNING_SECRET,
    ],
    webhook: 'required',
    checkedAgainst: 'partners.checked',
    note,
  }
}

export const PARTNER_SERVICES: readonly Service[] = [
  storefront('storefront_webhook', 'Webcake, Storecake, landing page', 'partners.notes.storefront', [
    {
      name: 'source',
      label: 'orders.fields.source',
      type: 'choice',
      initial: String(OrderSource.Webcake),
      choices: [
        { value: String(OrderSource.Webcake), name: 'Webcake' },
        { value: String(OrderSource.Storecake), name: 'Storecake' },
        { value: String(OrderSource.Own), label: 'partners.fields.otherSite' },
      ],
    },
  ]),
  storefront('chat_plugin', 'Chat plugin', 'partners.notes.chatPlugin'),
  storefront('dropship', 'Dropship', 'partners.notes.dropship'),
  {
    id: 'fulfilment_partner',
    kind: 'fulfilment',
    name: 'Fulfillment',
    fields: [
      {
        name: 'partner_id',
        label: 'partners.fields.partner',
        type: 'choice',
        choices: FULFILMENT_PARTNERS.map(({ partner_id, partner_name }) => ({
          value: String(partner_id),
          name: partner_name,
        })),
      },
      { name: 'url', label: 'partners.fields.url', hint: 'partners.hints.url', type: 'address' },
      SIGNING_SECRET,
      { name: 'customer_code', label: 'partners.fields.customerCode', isOptional: true },
      {
        name: 'can_be_asked',
        label: 'partners.fields.canBeAsked',
        hint: 'partners.hints.canBeAsked',
        type: 'switch',
        initial: '1',
      },
      {
        name: 'sends_confirmed',
        label: 'partners.fields.sendsConfirmed',
        hint: 'partners.hints.sendsConfirmed',
        type: 'switch',
      },
    ],
    webhook: 'optional',
    checkedAgainst: 'partners.checked',
    note: 'partners.notes.fulfilment',
  },
]
