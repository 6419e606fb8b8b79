import type { Service, ServiceField } from './service'

const TAX_CODE: ServiceField = {
  name: 'tax_code',
  label: 'einvoices.fields.tax_code',
  hint: 'einvoices.hints.tax_code',
  format: { pattern: /^(\d{10}(-\d{3})?|\d{12})$/, message: 'invoices.errors.taxCode' },
}
const ACCOUNT: ServiceField[] = [
  { name: 'username', label: 'einvoices.fields.username' },
  { name: 'password', label: 'einvoices.fields.password', type: 'secret' },
]
const UNTAXED: ServiceField = {
  name: 'untaxed',
  label: 'einvoices.fields.untaxed',
  hint: 'einvoices.hints.untaxed',
  type: 'choice',
  choices: [
    { value: 'KCT', label: 'einvoices.untaxed.exempt' },
    { value: 'KKKNT', label: 'einvoices.untaxed.undeclared' },
    { value: '0', name: '0%' },
  ],
  initial: 'KCT',
}

export const EINVOICE_SERVICES: readonly Service[] = [
  {
    id: 'viettel_sinvoice',
    kind: 'einvoice',
    name: 'Viettel S-Invoice',
    fields: [
      TAX_CODE,
      ...ACCOUNT,
      {
        name: 'template_code',
        label: 'einvoices.fields.template_code',
        initial: '1/001',
        format: { pattern: /^[12]\/\d{3,}$/, message: 'einvoices.errors.templateCode' },
      },
      UNTAXED,
    ],
    checkedAgainst: 'einvoices.checkedAgainst.viettel',
    note: 'einvoices.notes.viettel',
  },
  {
    id: 'misa_meinvoice',
    kind: 'einvoice',
    name: 'MISA meInvoice',
    hasTestHost: true,
    fields: [
      TAX_CODE,
      { name: 'app_id', label: 'einvoices.fields.app_id', type: 'secret' },
      ...ACCOUNT,
      UNTAXED,
    ],
    checkedAgainst: 'einvoices.checkedAgainst.misa',
    note: 'einvoices.notes.misa',
  },
]
