import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'
import { crmControls } from './crm-controls'

const DOT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=='

test('every type of field is set up, filled in, filtered and changed on screen', async ({
  folder,
  openApp,
}) => {
  await sampan(folder, 'init', '--language', 'en')
  const { electron, page, go } = await openApp()
  const call = (name, input = {}) => callFromPage(page, name, input)
  const { button, field, dialog, save, pick, addField, cells, look } = crmControls(page)
  const panel = page.getByRole('complementary', { name: 'Record' })
  await expect(page.getByText('No orders yet')).toBeVisible()
  await call('customers.create', { name: 'Chị Mai', phones: ['0907315862'] })
  await call('tags.save', { name: 'VIP' })
  const { id: table_id } = await call('crm.createTable', { name: 'Deals', template: 'deals' })
  const plain = {
    Mobile: 2,
    Pieces: 4,
    Code: 5,
    Urgent: 8,
    Mail: 11,
    Site: 12,
    Place: 14,
    Labels: 15,
    Colours: 17,
    Files: 18,
    Chance: 21,
  }
  for (const [name, type] of Object.entries(plain)) await call('crm.saveField', { table_id, name, type })
  await page.locator('.nav-foot').getByRole('button').last().click()

  await test.step('the types with settings, in a section of their own', async () => {
    await go('/shop/crm-setting')
    await button('Add a section').click()
    await field('Name').fill('Details')
    await save()
    await expect(button('Add a field')).toHaveCount(2)
    for (const [name, type] of [
      ['Size', 'One option'],
      ['Fabrics', 'Several options'],
    ]) {
      await addField(name, type, async () => {
        await button('Add an option').click()
        await field('Option 1').fill('Silk')
        await page.keyboard.press('Enter')
        await field('Option 2').fill('Linen')
        await look('options')
      })
    }
    await addField('Liking', 'Rating', () => field('Icon').selectOption({ label: 'Heart' }))
    await addField('Parent', 'Association', () => field('Links to').selectOption({ label: 'Deals' }))
    await addField('Parts', 'Summary', async () => {
      await field('Taken from').selectOption({ label: 'Deals that link here by Parent' })
      await field('Works out').selectOption({ label: 'The sum' })
      await field('The field to read').selectOption({ label: 'Value' })
      await button('Add a condition').click()
      await field('Value to compare').fill('part')
      await look('summary')
    })
    await addField('Close it', 'Button', async () => {
      await button('Add a value').click()
      await field('Status').selectOption({ label: 'Won' })
      await look('button')
    })
    await addField('Chat', 'Button', async () => {
      await field('When pressed').selectOption({ label: 'Open a web page' })
      await field('The page’s address').fill('http://127.0.0.1:1/{Mobile}')
    })
    await page.getByText('Use service packages').last().click()
    await expect.poll(async () => (await call('crm.settings')).crm_settings.is_use_service_package).toBe(true)
  })

  await test.step('a record with all of them', async () => {
    await button('Open the table').click()
    await expect(page.getByText('No records yet')).toBeVisible()
    await look('empty')
    await button('Add a record').click()
    const typed = {
      Name: 'Uniforms',
      Value: '12tr',
      'Next call': '31/02/2026',
      Note: 'Two\nlines',
      Mobile: '0912 345 678',
      Pieces: '12,5',
      Code: '007',
      Mail: 'mai@',
      Site: 'https://example.com/a',
      Chance: '60',
    }
    for (const [name, text] of Object.entries(typed)) await field(name).fill(text)
    await pick('Customer', 'mai', 'Chị Mai')
    await look('form-top')
    await pick('Labels', 'VIP')
    await pick('Fabrics', 'Linen')
    await field('Source').selectOption({ label: 'Shopee' })
    await field('Size').selectOption({ label: 'Silk' })
    await field('Place').fill('1 Lê Lợi, Huế')
    await field('Colours').fill('Red')
    await page.keyboard.press('Enter')
    await field('Urgent').click({ force: true })
    await field('Files').setInputFiles({
      name: 'sample.png',
      mimeType: 'image/png',
      buffer: Buffer.from(DOT, 'base64'),
    })
    await button('4/5').click()
    await look('form-bottom')
    await button('Save').click()
    await expect(dialog.getByRole('alert')).toContainText('Next call needs a date')
    await field('Next call').fill('28/02/2026')
    await button('Save').click()
    await expect(dialog.getByRole('alert')).toContainText('Mail needs an e-mail address')
    await field('Mail').fill('mai@example.com')
    await save()

    await cells.getByText('Uniforms').click()
    const shown = [
      '12.000.000',
      '28/02/2026',
      '0912345678',
      '12,5',
      '007',
      'Chị Mai',
      'VIP',
      'Linen',
      'Silk',
      'Shopee',
      'Lê Lợi',
      'Red',
      '60%',
      'sample.png',
    ]
    for (const text of shown) await expect(panel).toContainText(text)
    await expect(panel.getByRole('img', { name: '4/5' })).toBeVisible()
    await look('all-types')
    await panel.getByRole('button', { name: 'Add to Deals' }).click()
    await field('Name').fill('Second part')
    await field('Value').fill('750000')
    await field('Code').fill('not yet')
    await save()
    await expect(panel.locator('dl > div', { hasText: 'Parts' })).toContainText('750.000')
    await panel.getByRole('button', { name: 'Close it' }).click()
    await expect(panel.locator('dl > div', { hasText: 'Status' })).toContainText('Won')
    await electron.evaluate(({ shell }) => {
      shell.openExternal = async (url) => void Object.assign(globalThis, { opened: url })
    })
    await panel.getByRole('button', { name: 'Chat' }).click()
    await expect
      .poll(() => electron.evaluate(() => globalThis.opened))
      .toMatch(`http://127.0.0.1:1/0912345678?crm_id=${table_id}&crm_record_id=`)
    await look('all-types-end')
    await button('Close').click()
  })

  await test.step('a filter is saved as a view, and a card is dragged', async () => {
    await look('list')
    await button('Filter').click()
    await button('Add a condition').click()
    await field('Field').selectOption({ label: 'Value' })
    await field('Value to compare').fill('1tr')
    await expect(page.getByText('1 record', { exact: true })).toBeVisible()
    await look('filter')
    await button('Filter (1)').click()
    await button('Views').click()
    await page.getByRole('menuitem', { name: 'Save as a new view' }).click()
    await field('The view’s name').fill('Large')
    await save()
    await button('Large').click()
    await page.getByRole('menuitem', { name: 'All records' }).click()
    await expect(page.getByText('2 records')).toBeVisible()

    await field('Select all').last().click({ force: true })
    await button('Set a field').click()
    await field('Field').selectOption({ label: 'Pieces' })
    await field('Pieces').fill('3')
    await save()
    await expect(page.getByText('Records changed: 2')).toBeVisible()

    await button('Show as a board').click()
    const quoted = page.getByRole('region', { name: 'Quoted' })
    const [from, to] = [
      await page.getByRole('article', { name: 'Second part' }).boundingBox(),
      await quoted.boundingBox(),
    ]
    await page.mouse.move(from.x + 40, from.y + 40)
    await page.mouse.down()
    await page.mouse.move(to.x + 60, to.y + 120, { steps: 8 })
    await page.mouse.up()
    await expect(quoted).toContainText('Second part')
    await look('board-dark')
  })

  await test.step('an order starts from a record, and comes back to it', async () => {
    const variations = [{ custom_id: 'AO', retail_price: 250_000, allow_oversell: true }]
    await call('catalog.createProduct', { name: 'Áo lụa', variations })
    await button('Uniforms').click()
    await button('Make an order').click()
    await page.getByPlaceholder(/product/i).fill('lụa')
    await page.getByRole('option', { name: /Áo lụa/ }).click()
    await look('make-order')
    await page.keyboard.press('Control+Enter')
    await panel.getByRole('link', { name: /^1\d{10}$/ }).click()
    await expect(page.getByRole('link', { name: /Uniforms/ })).toBeVisible()
    const id = new URL(page.url()).hash.split('open=')[1]
    expect((await call('orders.detail', { order_id: id })).order).toMatchObject({
      source: -19,
      bill_full_name: 'Chị Mai',
      bill_phone_number: '0912345678',
    })
    await go('/shop/crm')
  })

  await test.step('a change of type says what it keeps', async () => {
    await button('Customize').click()
    await button('Edit the field Code').click()
    await field('Type').selectOption({ label: 'Number' })
    await expect(dialog.getByRole('status')).toContainText('1 of 2')
    await look('retype')
    await save()
    await button('Open the table').click()
    await button('Second part').click()
    await expect(panel).toContainText('An earlier value is kept: not yet')
  })
})
