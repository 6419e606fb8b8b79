import { join } from 'node:path'
import { expect } from './app'

/** The CRM's screens, by what a user reads on them. */
export function crmControls(page) {
  const button = (name) => page.getByRole('button', { name, exact: true })
  const field = (label) => page.getByLabel(label, { exact: true })
  const dialog = page.getByRole('dialog')

  async function save() {
    await button('Save').click()
    await expect(dialog).toBeHidden()
  }

  return {
    button,
    field,
    dialog,
    save,
    tab: (name) => page.getByRole('tab', { name, exact: true }),
    cells: page.locator('.data-cell'),
    async pick(label, search, choice = search) {
      await field(label).fill(search)
      await page.getByRole('option', { name: choice }).last().click()
      await page.keyboard.press('Tab')
    },
    async addField(name, type, setUp = undefined) {
      await button('Add a field').last().click()
      await field('The field’s name').fill(name)
      await field('Type').selectOption({ label: type })
      await setUp?.()
      await save()
    },
    /** With `SAMPAN_SCREENSHOTS` set to a folder, saves what is on screen there. */
    async look(name) {
      const folder = process.env.SAMPAN_SCREENSHOTS
      if (folder) await page.screenshot({ path: join(folder, `crm-${name}.png`), animations: 'disabled' })
    },
  }
}
