import type { MessageKey } from './locales'
import type { SubjectKind } from './printing'

type NameIn<Key> = Key extends `templates.fields.${infer Name}` ? Name : never
type FieldName = NameIn<MessageKey>

const OF_SHOP = {
  logo: '<img data-logo style="max-height: 15mm">',
  shopName: '{{ shop.name }}',
  shopPhone: '{{ shop.phone }}',
  shopAddress: '{{ shop.full_address }}',
  footer: '{{ options.footer }}',
  now: '{{ now | date_time }}',
}

function loop(over: string, line: string): string {
  return `{% for ${over} %}\n<div>${line}</div>\n{% endfor %}`
}

/** The fields that the editor offers, each as the Liquid that prints it. */
export const TEMPLATE_FIELDS: Record<SubjectKind, Partial<Record<FieldName, string>>> = {
  order: {
    orderNumber: '{{ order.display_id }}',
    orderBarcode: '{{ order.barcode | barcode: 45, 10 }}',
    orderQr: '{{ order.barcode | qr: 20 }}',
    outsideNumber: '{{ order.custom_id }}',
    source: '{{ order.source | source }}',
    orderDate: '{{ order.inserted_at | date_time }}',
    note: '{{ order.note_print }}',
    buyerName: '{{ order.bill_full_name }}',
    buyerPhone: '{{ order.bill_phone_number }}',
    buyerAddress: '{{ order.full_address }}',
    senderAddress: '{{ sender_address }}',
    carrier: '{{ order.carrier_name }}',
    tracking: '{{ order.tracking }}',
    trackingBarcode: "{{ order.tracking | barcode: 70, 10, 'optional' }}",
    sortCode: '{{ order.sort_code }}',
    communeSortCode: '{{ order.commune_sort_code }}',
    weight: '{{ order.weight_kg | quantity }}',
    boxes: '{{ box_number }}/{{ order.box_count }}',
    items: loop(
      'item in order.items',
      '{{ item.shelf }} {{ item.code }} {{ item.name }} {{ item.variation_name }}: {{ item.quantity | quantity }} × {{ item.price | amount }} = {{ item.total | amount }}',
    ),
    promotions: loop(
      'promotion in order.promotions',
      '{{ promotion.label }}: {{ promotion.discount | amount }}',
    ),
    totalQuantity: '{{ order.total_quantity | quantity }}',
    subtotal: '{{ order.total_price | money }}',
    discount: '{{ order.discount | money }}',
    shipping: '{{ order.shipping_fee | money }}',
    tax: '{{ order.tax | money }}',
    total: '{{ order.amount_due | money }}',
    inWords: '{{ order.amount_due | in_words }}',
    paid: '{{ order.amount_paid | money }}',
    owed: '{{ order.amount_owed | money }}',
    cod: '{{ order.cod | money }}',
    paymentQr: '{% if order.payment_code %}{{ order.payment_code.payload | qr: 35 }}{% endif %}',
    ...OF_SHOP,
  },
  commands: {
    items: loop('command in commands', '{{ command.name }} {{ command.code | barcode: 42, 13 }}'),
    ...OF_SHOP,
  },
  orders: {
    items: loop(
      'line in picking.lines',
      '{{ line.warehouse_name }} {{ line.shelf }} {{ line.code }} {{ line.name }} {{ line.variation_name }} × {{ line.quantity | quantity }}{% for lot in line.lots %} {{ lot.code }} {{ lot.expires_on }} × {{ lot.quantity | quantity }}{% endfor %}',
    ),
    orderCount: '{{ picking.order_count }}',
    totalQuantity: '{{ picking.total_quantity | quantity }}',
    ...OF_SHOP,
  },
  handover: {
    handoverNumber: '{{ handover.display_id }}',
    carrier: '{{ handover.carrier_name }}',
    driver: '{{ handover.driver_name }} {{ handover.driver_phone }}',
    staff: '{{ handover.staff_name }}',
    parcels: loop(
      'parcel in handover.parcels',
      "{{ parcel.trackings | join: ', ' }} {{ parcel.display_id }} {{ parcel.bill_full_name }} {{ parcel.full_address }} {{ parcel.cod | amount }}",
    ),
    orderCount: '{{ handover.totals.orders }}',
    boxes: '{{ handover.totals.boxes }}',
    weight: '{{ handover.weight_kg | quantity }}',
    cod: '{{ handover.totals.cod | money }}',
    ...OF_SHOP,
  },
  goods: {
    slipTitle: '{{ goods.title }}',
    slipNumber: '{{ goods.display_id }}',
    slipBarcode: '{{ goods.display_id | barcode: 46, 10 }}',
    slipDate: '{{ goods.inserted_at | date_time }}',
    warehouse: '{{ goods.warehouse_name }} {{ goods.warehouse_address }}',
    toWarehouse: '{{ goods.to_warehouse_name }} {{ goods.to_warehouse_address }}',
    party: '{{ goods.labels.party }}: {{ goods.party }}',
    slipMaker: '{{ goods.staff_name }}',
    note: '{{ goods.note }}',
    items: loop(
      'line in goods.lines',
      '{{ line.shelf }} {{ line.code }} {{ line.name }} {{ line.variation_name }} {{ line.lot }}: {{ line.quantity | quantity }} {{ line.unit }} ({{ line.done | quantity }}){% if goods.has_prices %} × {{ line.price | amount }} = {{ line.total | amount }}{% endif %}',
    ),
    totalQuantity: '{{ goods.totals.quantity | quantity }}',
    total: '{% if goods.has_prices %}{{ goods.totals.with_charges | money }}{% endif %}',
    ...OF_SHOP,
  },
  voucher: {
    slipTitle: '{{ voucher.title }}',
    slipNumber: '{{ voucher.display_id }}',
    slipDate: '{{ voucher.business_date | day }}',
    party: '{{ voucher.party_name }} {{ voucher.party_address }}',
    slipMaker: '{{ voucher.staff_name }}',
    note: '{{ voucher.category_name }} {{ voucher.note }}',
    entries: loop('line in voucher.lines', '{{ line.label }} {{ line.amount | amount }}'),
    total: '{{ voucher.amount | money }}',
    inWords: '{{ voucher.amount | in_words }}',
    ...OF_SHOP,
  },
  invoice: {
    slipTitle: '{{ invoice.title }} {{ invoice.relation }} {{ invoice.stamp }}',
    slipNumber: '{{ invoice.series }} {{ invoice.printed_number }}',
    slipDate: '{{ invoice.business_date | day }}',
    party:
      '{{ invoice.buyer_name }} {{ invoice.buyer_company }} {{ invoice.buyer_tax_code }} {{ invoice.buyer_address }}',
    note: '{{ invoice.note }}',
    entries: loop('line in invoice.lines', '{{ line.name }} {{ line.net | amount }} {{ line.vat | amount }}'),
    total: '{{ invoice.total | money }}',
    inWords: '{{ invoice.total | in_words }}',
    ...OF_SHOP,
  },
  statement: {
    party: '{{ statement.name }} {{ statement.phone }} {{ statement.address }}',
    entries: loop(
      'row in statement.rows',
      '{{ row.business_date | day }} {{ row.document_number }} {{ row.description }} {{ row.amount | amount }} {{ row.balance | amount }}',
    ),
    total: '{{ statement.closing | money }}',
    inWords: '{{ statement.closing | in_words }}',
    ...OF_SHOP,
  },
  variations: {
    productName: '{{ product.name }}',
    variationName: '{{ product.variation_name }}',
    sku: '{{ product.custom_id }}',
    makerBarcode: '{{ product.barcode }}',
    productBarcode: '{{ product.codes | product_barcode: paper.width_mm, 6 }}',
    price: '{{ product.price | money }}',
    ...OF_SHOP,
  },
}
