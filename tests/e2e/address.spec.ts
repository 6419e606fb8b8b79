import { sampan } from '../support/cli'
import { callFromPage } from '../support/page-call'
import { expect, test } from './app'

test('an address is typed, converted, restored and picked by keyboard', async ({ openApp, folder }) => {
  await sampan(folder, 'init', '--language', 'en')
  const { page, go } = await openApp()
  await go('/shop/customer')
  await page.getByRole('button', { name: 'Add a customer' }).first().click()
  const dialog = page.getByRole('dialog', { name: 'Add a customer' })
  await dialog.getByLabel('Name', { exact: true }).fill('Lan')
  const line = dialog.getByLabel('Address', { exact: true })
  const button = (name) => dialog.getByRole('button', { name })
  const tab = (name) => page.getByRole('tab', { name })
  const search = page.getByRole('combobox', { name: 'Search places' })
  const pick = async (text, nextTab?) => {
    await expect(search).toBeFocused()
    await search.fill(text)
    await page.keyboard.press('Enter')
    if (nextTab) await expect(tab(nextTab)).toHaveAttribute('aria-selected', 'true')
    else await expect(line).toBeFocused()
  }

  await test.step('a typed line stays as typed, and its conversion can be undone', async () => {
    const typed = '12 le loi p ben nghe q1 hcm'
    await line.fill(typed)
    await expect(button('Phường Bến Nghé, Quận 1, Thành phố Hồ Chí Minh')).toBeVisible()
    await expect(line).toHaveValue(typed)
    await button('Use Phường Sài Gòn').press('Enter')
    await expect(line).toHaveValue('12 le loi, Phường Sài Gòn, Thành phố Hồ Chí Minh')
    await button(`Restore “${typed}”`).press('Enter')
    await expect(line).toHaveValue(typed)
  })

  await test.step('tabs open one after another, in either format', async () => {
    await line.fill('Lô 7')
    await expect(button('No place recognised')).toBeVisible()
    await page.keyboard.press('ArrowDown')
    await expect(page.getByRole('tab')).toContainText(['Province', 'Commune'])
    await expect(tab('Commune')).toBeDisabled()
    await expect(page.locator('.address-picker')).toHaveCSS('width', '368px')
    await expect(page.locator('.address-places')).toHaveCSS('height', '256px')
    await expect(search).toBeFocused()
    await page.keyboard.press('Shift+Tab')
    await page.keyboard.press('Shift+Tab')
    await page.keyboard.press('Space')
    await expect(tab('District')).toBeDisabled()
    await pick('hcm', 'District')
    await expect(tab('Commune')).toBeDisabled()
    await pick('q3', 'Commune')
    await pick('vo thi sau')
    await expect(line).toHaveValue('Lô 7, Phường Võ Thị Sáu, Quận 3, Thành phố Hồ Chí Minh')
  })

  await test.step('another province clears the levels below, and Escape closes only the picker', async () => {
    await page.keyboard.press('ArrowDown')
    await tab('Province').click()
    await pick('ha noi', 'District')
    await expect(line).toHaveValue('Lô 7, Thành phố Hà Nội')
    await page.keyboard.press('Escape')
    await expect(search).toBeHidden()
    await expect(line).toBeFocused()
    await expect(dialog.getByText('No district yet')).toBeVisible()
  })

  await test.step('Malaysia has no districts, and a town has several postcodes', async () => {
    await page.keyboard.press('ArrowDown')
    await page.getByLabel('Country').selectOption('MY')
    await expect(tab('District')).toBeHidden()
    await pick('selangor', 'Commune')
    await pick('shah alam')
    await dialog.getByLabel('Postcode').selectOption('40100')
    await expect(line).toHaveValue('Lô 7, Shah Alam, Selangor 40100')
    await line.fill('Lot 8, Shah Alam, Selangor 40100')
  })

  await button('Save').click()
  await expect(dialog).toBeHidden()
  const [customer] = await callFromPage(page, 'customers.list', {})
  expect(customer.addresses).toMatchObject([
    {
      full_address: 'Lot 8, Shah Alam, Selangor 40100',
      shipping_address: {
        country_code: '60',
        street: 'Lot 8',
        commune_id: 'MY-selangor-shahalam',
        postcode: '40100',
      },
    },
  ])
})
