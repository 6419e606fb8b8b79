import { PAPER, pdfOf, words } from '../../support/label-pdf'
import { standIn } from '../stand-in'

export const TAX_CODE = '0312345678'
/** Both providers' stand-ins refuse an invoice for a buyer with this tax code. */
export const BARRED_TAX_CODE = '0000000000'

export function invoicePdf(invoice) {
  return pdfOf([[PAPER.A4, words([`Hoa don ${invoice.series} ${invoice.number}`])]]).toString('base64')
}

/** What the providers' stand-ins share: the invoices that they have issued, with signed totals. */
export async function providerStandIn({ service, provider, fields, play }) {
  const register = {
    invoices: [],
    drafts: [],
    now: () => Date.now(),
    /** How often it will say that it has no number or file yet. */
    lags: 0,
    byId: (id) => register.invoices.find((invoice) => invoice.id === id),
    issue(invoice) {
      const number = register.invoices.filter(({ series }) => series === invoice.series).length + 1
      register.invoices.push({
        ...invoice,
        number,
        at: register.now(),
        lookup: `LOOKUP${register.invoices.length + 1}`,
      })
      return register.invoices.at(-1)
    },
    /** Someone signs the drafts in the portal. */
    signDrafts: () => register.drafts.splice(0).map(register.issue),
    isLagging: () => register.lags > 0 && register.lags-- > 0,
  }
  const server = await standIn(service, (request) => play(request, register))
  return Object.assign(server, { fields, provider, register })
}
