export const purchaseImport = {
  fields: {
    custom_id: 'Purchase number',
    dated_at: 'Purchase date',
    supplier: 'Supplier',
    sku: 'SKU',
    name: 'Product name',
    variation_name: 'Variation',
    quantity: 'Quantity',
    price: 'Purchase price',
    line_discount: 'Line discount',
    line_total: 'Line total',
    lot: 'Lot',
    expires_at: 'Expiry date',
    order_discount: 'Purchase discount',
    freight: 'Freight',
    note: 'Note',
  },
  history: 'Past purchases: record their prices and add no stock',
  wasCancelled: 'This purchase was imported and then cancelled. To import it again, give it another number.',
  errors: {
    numberInUse:
      'Purchase {{number}} already has the number “{{id}}” and says something else. Correct it there, cancel it, or change the number in the file.',
    countedSince:
      'These goods were counted in stocktake {{number}} after this date, so they would be added twice. Import it as a past purchase, without stock; or, if they came after the count, correct its date and time.',
    whichVariation: '“{{name}}” has several variations. Give its SKU or the variation’s name.',
    unknownCode: 'No product has the code “{{code}}”. Correct it, or add a name to create the product.',
  },
}
