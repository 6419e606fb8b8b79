import { amountInWords } from '@shared/amount-in-words'
import { defaultMoneyFormat } from '@shared/money'
import { expect, test } from 'vitest'

test.each([
  [0, 'Không đồng'],
  [15, 'Mười lăm đồng'],
  [21_000, 'Hai mươi mốt nghìn đồng'],
  [105_000, 'Một trăm lẻ năm nghìn đồng'],
  [1_050_000, 'Một triệu không trăm năm mươi nghìn đồng'],
  [3_567_000, 'Ba triệu năm trăm sáu mươi bảy nghìn đồng'],
  [2_000_000_005, 'Hai tỷ không trăm lẻ năm đồng'],
  [1_000_000_000_000, 'Một nghìn tỷ đồng'],
  [1_234_000_500_000, 'Một nghìn hai trăm ba mươi tư tỷ năm trăm nghìn đồng'],
  [-45_000, 'Âm bốn mươi lăm nghìn đồng'],
])('%i đồng is “%s”', (amount, words) => {
  expect(amountInWords(amount, defaultMoneyFormat('VND'), 'vi')).toBe(words)
})

test.each([
  ['VND', 'en', 1_000_000_215_040, 'One trillion two hundred fifteen thousand forty dong'],
  ['USD', 'en', 100, 'One US dollar'],
  ['USD', 'en', 12_105, 'One hundred twenty-one and 05/100 US dollars'],
  ['USD', 'vi', 1250, 'Mười hai và 50/100 đô la Mỹ'],
  ['JPY', 'en', 90, 'Ninety Japanese yen'],
])('%s in %s: %i is “%s”', (currency, language, amount, words) => {
  expect(amountInWords(amount, defaultMoneyFormat(currency), language)).toBe(words)
})
