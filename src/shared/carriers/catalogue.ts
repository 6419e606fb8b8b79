/** Sampan's own names for the usual levels of service. A shop may add any others. */
export const SERVICE_LEVELS = ['standard', 'express', 'economy', 'instant', 'same_day', 'bulky'] as const
export type ServiceLevel = (typeof SERVICE_LEVELS)[number]

export type CarrierKind = 'carrier' | 'fulfilment' | 'marketplace' | 'custom'

export interface CatalogueCarrier {
  partner_id: number
  partner_name: string
  kind: CarrierKind
  /** A dial code; null for one that works in many countries. */
  country_code: string | null
  color?: string
  services?: readonly ServiceLevel[]
  /** Other names that files and people give it. */
  aliases?: readonly string[]
  /** Where present, no other shop sees it. */
  visible_to_shops?: readonly string[]
}

type Extras = Partial<Omit<CatalogueCarrier, 'partner_id' | 'partner_name' | 'country_code'>>
type Row = [partner_id: number, partner_name: string, extras?: Extras]

const FULFILMENT: Extras = { kind: 'fulfilment' }
const JT: Extras = { color: '#d71920', services: ['standard', 'express'] }
const SPX: Extras = { color: '#ee4d2d', aliases: ['Shopee Express', 'Shopee Xpress'] }
const LEX: Extras = { color: '#1a2a9c', aliases: ['Lazada Express', 'Lazada Logistics'] }
const NINJA_VAN: Extras = { color: '#c2002f', services: ['standard', 'express'] }
const FLASH: Extras = { color: '#e6c200', services: ['standard', 'bulky'] }
const GRAB: Extras = { color: '#00b14f', services: ['instant', 'same_day'] }
const LALAMOVE: Extras = { color: '#f16622', services: ['instant'] }

/** Orders store these ids, so none is ever changed or used again. */
const BY_COUNTRY: Record<string, Row[]> = {
  84: [
    [5, 'GHN', { color: '#f26522', services: ['standard', 'bulky'], aliases: ['Giao Hàng Nhanh'] }],
    [1, 'GHTK', { color: '#069255', services: ['standard', 'express'], aliases: ['Giao Hàng Tiết Kiệm'] }],
    [3, 'Viettel Post', { color: '#ee0033', services: ['express', 'economy'], aliases: ['VTP', 'Viettel'] }],
    [15, 'J&T', JT],
    [42, 'SPX', SPX],
    [17, 'VNPost', { color: '#fcaf17', aliases: ['Vnpost V2', 'Vietnam Post', 'Bưu điện'] }],
    [19, 'Ninja Van', NINJA_VAN],
    [16, 'Best'],
    [57, 'LEX', LEX],
    [2, 'EMS'],
    [56, 'GHSV', { aliases: ['Giao Hàng Siêu Việt'] }],
    [32, 'SuperShip'],
    [37, 'Grab', GRAB],
    [11, 'Ahamove', { color: '#ff8200', services: ['instant', 'same_day'] }],
    [61, 'Tiki', { color: '#1a94ff', aliases: ['TikiNOW'] }],
    [0, 'Snappy'],
    [39, 'Hola', { aliases: ['HolaShip'] }],
    [1000, 'Nhất Tín', { aliases: ['Nhất Tín Logistics'] }],
    [1001, '247Express'],
    [1002, 'Lalamove', LALAMOVE],
    [102, 'Tiki FFM', FULFILMENT],
  ],
  63: [
    [10, 'J&T', JT],
    [1010, 'LBC'],
    [1011, 'Flash Express', FLASH],
    [1012, 'Ninja Van', NINJA_VAN],
    [1013, 'SPX', SPX],
    [1014, 'JRS Express'],
    [1015, '2GO'],
    [1016, 'Lalamove', LALAMOVE],
    [1017, 'LEX', LEX],
    [1018, 'J&T AFG', { ...JT, visible_to_shops: [] }],
    [99, 'PKE FFM', FULFILMENT],
    [100, 'GIP PH', FULFILMENT],
    [101, 'AFG PH', FULFILMENT],
    [103, 'Mspeedy', FULFILMENT],
  ],
  66: [
    [23, 'J&T', JT],
    [1020, 'Thailand Post', { aliases: ['ไปรษณีย์ไทย'] }],
    [1021, 'Flash Express', FLASH],
    [1022, 'KEX', { aliases: ['Kerry'] }],
    [1023, 'SPX', SPX],
    [1024, 'Best'],
    [1025, 'LEX', LEX],
    [144, 'GIP TH', FULFILMENT],
    [137, 'AFG TH', FULFILMENT],
  ],
  60: [
    [53, 'J&T', JT],
    [1030, 'Pos Laju', { aliases: ['Pos Malaysia'] }],
    [1031, 'Ninja Van', NINJA_VAN],
    [1032, 'GDEX'],
    [1033, 'City-Link Express'],
    [1034, 'SPX', SPX],
    [1035, 'Skynet'],
    [143, 'GIP MY', FULFILMENT],
    [106, 'AFG MY', FULFILMENT],
    [133, 'LYN MY', FULFILMENT],
  ],
  62: [
    [60, 'J&T', JT],
    [1040, 'JNE', { services: ['standard', 'express', 'economy'] }],
    [1041, 'SiCepat', { aliases: ['SiCepat Ekspres'] }],
    [1042, 'AnterAja'],
    [1043, 'Pos Indonesia'],
    [1044, 'Ninja Xpress', NINJA_VAN],
    [1045, 'SPX', SPX],
    [1046, 'Lion Parcel'],
    [1047, 'GoSend', { services: ['instant', 'same_day'] }],
    [146, 'GIP ID', FULFILMENT],
    [98, 'AFG ID', FULFILMENT],
  ],
  65: [
    [1050, 'SingPost'],
    [1051, 'Ninja Van', NINJA_VAN],
    [1052, 'J&T', JT],
    [1053, 'SPX', SPX],
    [145, 'GIP SG', FULFILMENT],
    [96, 'AFG SG', FULFILMENT],
  ],
  855: [
    [1060, 'J&T', JT],
    [1061, 'Vireak Buntham', { aliases: ['VET'] }],
    [1062, 'Cambodia Post'],
  ],
  856: [
    [139, 'HAL'],
    [1070, 'Anousith Express'],
  ],
  95: [
    [1080, 'Royal Express'],
    [1081, 'Myanmar Post'],
  ],
  91: [
    [1090, 'Delhivery'],
    [1091, 'Blue Dart'],
    [1092, 'DTDC'],
    [1093, 'Xpressbees'],
    [1094, 'India Post'],
  ],
  880: [
    [142, 'REDX'],
    [1100, 'Pathao'],
    [1101, 'Steadfast'],
  ],
  976: [[1110, 'Mongol Post']],
  1: [
    [129, 'Global Express'],
    [1120, 'USPS'],
    [1121, 'UPS'],
    [1122, 'FedEx'],
    [131, 'PAX FFM', FULFILMENT],
  ],
  52: [
    [1130, 'Estafeta'],
    [1131, 'Paquetexpress'],
    [1132, '99minutos'],
  ],
  57: [
    [1140, 'Servientrega'],
    [1141, 'Coordinadora'],
    [1142, 'Inter Rapidísimo'],
    [1143, 'TCC'],
  ],
  51: [
    [1150, 'Olva Courier'],
    [1151, 'Shalom'],
    [1152, 'Serpost'],
  ],
  56: [
    [1160, 'Chilexpress'],
    [1161, 'Starken'],
    [1162, 'Blue Express'],
    [1163, 'Correos de Chile'],
  ],
  593: [
    [1170, 'Servientrega'],
    [1171, 'Laar Courier'],
    [1172, 'Tramaco'],
  ],
  595: [
    [1180, 'AEX'],
    [1181, 'Correo Paraguayo'],
  ],
}

const MARKETPLACES: Row[] = [
  [86, 'TikTok Shop', { kind: 'marketplace' }],
  [150, 'Mercado Libre', { kind: 'marketplace' }],
]

function inCountry(country_code: string | null, rows: readonly Row[]): CatalogueCarrier[] {
  return rows.map(([partner_id, partner_name, extras]) => ({
    partner_id,
    partner_name,
    country_code,
    kind: 'carrier',
    ...extras,
  }))
}

export const CARRIER_CATALOGUE: readonly CatalogueCarrier[] = [
  ...Object.entries(BY_COUNTRY).flatMap(([country, rows]) => inCountry(country, rows)),
  ...inCountry(null, MARKETPLACES),
]

/** A shop's own carriers are numbered from here, clear of the catalogue. */
export const FIRST_CUSTOM_CARRIER_ID = 100_000

export function isVisibleTo(carrier: CatalogueCarrier, shopId: string): boolean {
  return carrier.visible_to_shops?.includes(shopId) ?? true
}

export function isServiceLevel(service: string): service is ServiceLevel {
  return SERVICE_LEVELS.some((level) => level === service)
}
