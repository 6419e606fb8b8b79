export const templates = {
  fileNames: {
    label: 'labels',
    receipt: 'receipts',
    invoice_a4: 'invoices-a4',
    invoice_a5: 'invoices-a5',
    packing_slip: 'packing-slips',
    pick_list: 'pick-list',
    handover_sheet: 'handover-sheet',
    product_label: 'barcode-labels',
  },
  preview: {
    picture: 'Preview for order {{number}}',
    place: '{{place, quantity}} of {{count, quantity}}',
    previous: 'Previous order',
    next: 'Next order',
    printMany: 'Print {{count, quantity}}',
    goesTo: 'Prints on {{printer}}',
    tooMany: 'At most {{limit, quantity}} orders print at a time. Select fewer.',
  },
}
