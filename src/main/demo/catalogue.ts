import type { Attribute } from '@shared/attributes'
import type { Garment } from './pictures'

/** Each colour under the code that it has in SKUs. */
const COLOURS = {
  DEN: { name: 'Đen', hex: '#35363c' },
  TRA: { name: 'Trắng', hex: '#fbfaf7' },
  KEM: { name: 'Kem', hex: '#f0e2c4' },
  BE: { name: 'Be', hex: '#d2b690' },
  XAM: { name: 'Xám', hex: '#9b9fa8' },
  NAU: { name: 'Nâu', hex: '#8c5c3e' },
  NAVY: { name: 'Xanh than', hex: '#2e4372' },
  XANH: { name: 'Xanh nhạt', hex: '#92badf' },
  REU: { name: 'Xanh rêu', hex: '#67804f' },
  HONG: { name: 'Hồng', hex: '#eda3b4' },
  DO: { name: 'Đỏ đô', hex: '#a52a3f' },
  VANG: { name: 'Vàng', hex: '#e9b63f' },
}

const LETTERS = ['S', 'M', 'L']
const ROOMY = ['M', 'L', 'XL']
const WAISTS = ['27', '28', '29']
const ONE_SIZE = ['']

type Row = [
  code: string,
  name: string,
  garment: Garment,
  priceInThousands: number,
  popularity: number,
  colours: (keyof typeof COLOURS)[],
  sizes: string[],
]

/** A model that nobody picks off the shelf is sewn to order. */
const ROWS: Row[] = [
  ['AD01', 'Áo dài lụa đặt may', 'aoDai', 890, 0, ['DO', 'VANG'], LETTERS],
  ['PK01', 'Túi tote vải canvas', 'tote', 99, 5, ['KEM', 'DEN', 'REU'], ONE_SIZE],
  ['PK02', 'Mũ bucket kaki', 'hat', 89, 3, ['BE', 'DEN', 'VANG'], ONE_SIZE],
  ['QS01', 'Quần short kaki lưng cao', 'shorts', 179, 4, ['BE', 'DEN'], LETTERS],
  ['QT01', 'Quần tây ống đứng', 'trousers', 299, 5, ['DEN', 'XAM'], LETTERS],
  ['QL01', 'Quần linen ống rộng', 'trousers', 269, 4, ['KEM', 'NAU'], LETTERS],
  ['QJ01', 'Quần jean ống suông', 'trousers', 359, 8, ['XANH', 'NAVY'], WAISTS],
  ['CV01', 'Chân váy xếp ly', 'skirt', 229, 6, ['DEN', 'KEM', 'NAU'], LETTERS],
  ['CV02', 'Chân váy tennis', 'skirt', 189, 3, ['TRA', 'NAVY'], LETTERS],
  ['AK01', 'Áo blazer dáng rộng', 'jacket', 549, 3, ['BE', 'DEN'], LETTERS],
  ['AK02', 'Áo cardigan len mỏng', 'cardigan', 289, 5, ['KEM', 'HONG', 'REU'], ONE_SIZE],
  ['AH01', 'Áo hoodie nỉ bông', 'hoodie', 339, 5, ['XAM', 'NAVY'], ROOMY],
  ['AT03', 'Áo ba lỗ thun gân', 'tank', 95, 5, ['TRA', 'DEN', 'HONG'], ONE_SIZE],
  ['AT02', 'Áo thun oversize', 'tee', 179, 7, ['REU', 'VANG'], ROOMY],
  ['AP01', 'Áo polo cá sấu', 'polo', 219, 6, ['NAVY', 'TRA'], ROOMY],
  ['SM02', 'Sơ mi lụa công sở', 'shirt', 319, 4, ['KEM', 'DO'], LETTERS],
  ['DM01', 'Đầm maxi hai dây', 'maxi', 429, 4, ['VANG', 'XANH'], LETTERS],
  ['AT01', 'Áo thun cotton cổ tròn', 'tee', 149, 14, ['TRA', 'DEN', 'HONG'], LETTERS],
  ['SM01', 'Sơ mi linen tay dài', 'shirt', 279, 9, ['XANH', 'TRA'], LETTERS],
  ['DX01', 'Đầm xòe tay phồng', 'dress', 389, 8, ['DO', 'HONG', 'REU'], LETTERS],
]

export interface Piece {
  sku: string
  name: string
  attributes: Attribute[]
  barcode: string
  colour: string
  price: number
  cost: number
  /** How often it is bought, against the others. */
  weight: number
}

export interface Model {
  code: string
  name: string
  garment: Garment
  isMadeToOrder: boolean
  pieces: Piece[]
}

/** An EAN-13 that begins with 2: the range kept for use inside a shop, which no maker's code can match. */
function inStoreBarcode(modelNumber: number, pieceNumber: number): string {
  const digits = String(200_000_000_000 + modelNumber * 1000 + pieceNumber)
  const weighted = [...digits].reduce((total, digit, index) => total + Number(digit) * (index % 2 ? 3 : 1), 0)
  return `${digits}${(10 - (weighted % 10)) % 10}`
}

function describeModel(
  [code, name, garment, thousands, popularity, colours, sizes]: Row,
  row: number,
): Model {
  const costShare = 0.44 + (row % 5) * 0.03
  const kinds = colours.flatMap((colour) => sizes.map((size) => ({ colour, size })))
  const pieces = kinds.map(({ colour, size }, index) => ({
    sku: [code, colour, size].filter(Boolean).join('-'),
    name: [COLOURS[colour].name, size].filter(Boolean).join(' / '),
    attributes: [
      { name: 'Màu', value: COLOURS[colour].name },
      ...(size ? [{ name: 'Cỡ', value: size }] : []),
    ],
    barcode: inStoreBarcode(row + 1, index + 1),
    colour: COLOURS[colour].hex,
    price: thousands * 1000,
    cost: Math.round(thousands * costShare) * 1000,
    weight: (popularity / kinds.length) * (size === sizes[1] ? 1.5 : 1),
  }))
  return { code, name, garment, isMadeToOrder: popularity === 0, pieces }
}

export const MODELS = ROWS.map(describeModel)
export const SHELF_PIECES = MODELS.flatMap((model) => (model.isMadeToOrder ? [] : model.pieces))
export const MADE_TO_ORDER_PIECES = MODELS.flatMap((model) => (model.isMadeToOrder ? model.pieces : []))
