import { AUTO_BOOKING } from '../carriers/bookings'
import type { Service, ServiceField } from './service'

const DIGITS = { pattern: /^[1-9]\d{0,19}$/, message: 'bookings.errors.notDigits' } as const

const AUTO: ServiceField = {
  name: 'auto_booking',
  label: 'bookings.fields.auto_booking',
  hint: 'bookings.hints.auto_booking',
  type: 'choice',
  choices: AUTO_BOOKING.map((value) => ({ value, label: `bookings.autoBooking.${value}` })),
  initial: 'off',
}
const DECLARES: ServiceField = {
  name: 'declares_value',
  label: 'bookings.fields.declares_value',
  type: 'switch',
}
const DROPS_OFF: ServiceField = { name: 'drops_off', label: 'bookings.fields.drops_off', type: 'switch' }
const TOKEN: ServiceField = { name: 'token', label: 'bookings.fields.token', type: 'secret' }

const CARRIER = { kind: 'carrier', hasTestHost: true, webhook: 'optional' } as const

export const CARRIER_SERVICES: readonly Service[] = [
  {
    ...CARRIER,
    id: 'ghn',
    name: 'GHN',
    fields: [TOKEN, { name: 'shop_id', label: 'bookings.fields.shop_id', format: DIGITS }, AUTO, DECLARES],
    checkedAgainst: 'bookings.checkedAgainst.ghn',
  },
  {
    ...CARRIER,
    id: 'ghtk',
    name: 'GHTK',
    fields: [TOKEN, { name: 'partner_code', label: 'bookings.fields.partner_code' }, AUTO, DROPS_OFF],
    checkedAgainst: 'bookings.checkedAgainst.ghtk',
  },
  {
    ...CARRIER,
    id: 'viettel_post',
    name: 'Viettel Post',
    webhook: 'required',
    fields: [
      { name: 'username', label: 'bookings.fields.username' },
      { name: 'password', label: 'bookings.fields.password', type: 'secret' },
      {
        name: 'webhook_token',
        label: 'bookings.fields.webhook_token',
        hint: 'bookings.hints.webhook_token',
        type: 'secret',
        isOptional: true,
      },
      AUTO,
      DECLARES,
    ],
    checkedAgainst: 'bookings.checkedAgainst.viettel_post',
    note: 'bookings.notes.viettel_post',
  },
  {
    ...CARRIER,
    id: 'jt',
    name: 'J&T Express',
    fields: [
      { name: 'api_account', label: 'bookings.fields.api_account', format: DIGITS },
      { name: 'private_key', label: 'bookings.fields.private_key', type: 'secret' },
      { name: 'customer_code', label: 'bookings.fields.customer_code' },
      {
        name: 'password',
        label: 'bookings.fields.hashed_password',
        hint: 'bookings.hints.hashed_password',
        type: 'secret',
        format: { pattern: /^[\dA-F]{32}$/, message: 'bookings.errors.notHashed' },
      },
      {
        name: 'pay_type',
        label: 'bookings.fields.paid',
        type: 'choice',
        choices: [
          { value: 'PP_PM', label: 'bookings.paid.monthly' },
          { value: 'PP_CASH', label: 'bookings.paid.cash' },
        ],
        initial: 'PP_PM',
      },
      AUTO,
      DECLARES,
      DROPS_OFF,
    ],
    checkedAgainst: 'bookings.checkedAgainst.jt',
    note: 'bookings.notes.jt',
  },
  {
    ...CARRIER,
    id: 'spx',
    name: 'SPX Express',
    fields: [
      { name: 'app_id', label: 'bookings.fields.app_id', format: DIGITS },
      { name: 'app_secret', label: 'bookings.fields.app_secret', type: 'secret' },
      { name: 'user_id', label: 'bookings.fields.user_id', format: DIGITS },
      { name: 'user_secret', label: 'bookings.fields.user_secret', type: 'secret' },
      AUTO,
      DECLARES,
      DROPS_OFF,
    ],
    checkedAgainst: 'bookings.checkedAgainst.spx',
  },
  {
    ...CARRIER,
    id: 'ninja_van',
    name: 'Ninja Van',
    fields: [
      { name: 'client_id', label: 'bookings.fields.client_id' },
      { name: 'client_secret', label: 'bookings.fields.client_secret', type: 'secret' },
      { name: 'prefix', label: 'bookings.fields.prefix', hint: 'bookings.hints.prefix' },
      AUTO,
      DECLARES,
      DROPS_OFF,
    ],
    checkedAgainst: 'bookings.checkedAgainst.ninja_van',
    note: 'bookings.notes.ninja_van',
  },
  {
    ...CARRIER,
    id: 'ahamove',
    name: 'Ahamove',
    fields: [
      { name: 'api_key', label: 'bookings.fields.api_key', type: 'secret' },
      { name: 'account_phone', label: 'bookings.fields.account_phone' },
      { name: 'city', label: 'bookings.fields.city', hint: 'bookings.hints.city', initial: 'SGN' },
      {
        name: 'payment_method',
        label: 'bookings.fields.paid',
        type: 'choice',
        choices: [
          { value: 'BALANCE', label: 'bookings.paid.balance' },
          { value: 'CASH', label: 'bookings.paid.cash' },
        ],
        initial: 'BALANCE',
      },
      AUTO,
      DECLARES,
    ],
    checkedAgainst: 'bookings.checkedAgainst.ahamove',
    note: 'bookings.notes.ahamove',
  },
]
