export const exporting = {
  button: 'Export to Excel',
  selection_one: 'Export {{count}} order',
  selection_other: 'Export {{count, quantity}} orders',
  title: 'Exporting',
  writing: 'Writing rows',
  saved: 'Saved {{name}}',
  savedTo_one: 'Saved {{count}} row to {{file}}',
  savedTo_other: 'Saved {{count, quantity}} rows to {{file}}',
  kinds: {
    xlsx: 'Excel workbook',
    csv: 'CSV text',
  },
  fileNames: {
    handover: 'handover',
    overdue: 'overdue-returns',
    customers: 'customers',
    orders: 'orders',
    packers: 'packers',
    products: 'products',
    report: 'report',
  },
  sheets: {
    orders: 'Orders',
    products: 'Products',
    customers: 'Customers',
    totals: 'Control totals',
  },
  totalsOf: 'Control totals of every row in “{{sheet}}”',
  reportBy: 'Sales report: {{grouping}}',
  exportedAt: '{{shop}} · exported {{at, dateTime}}',
  item: 'Item',
  amount: 'Amount',
  rows: 'Rows',
  errors: {
    unknownKind: '{{file}} must end in .xlsx or .csv.',
    noFolder: '{{file}} could not be saved: its folder does not exist.',
    cannotWrite:
      '{{file}} could not be saved. Close it if it is open in Excel, or choose another name or folder.',
    tooManyRows:
      'There are {{rows, quantity}} rows, and an Excel sheet holds {{limit, quantity}}. Choose fewer days, or save as .csv.',
    searchTooWide:
      'This search matches too many orders to find them all. Narrow it, or clear it and export by status and days.',
  },
  cli: {
    about: 'save orders, products, customers or a report as .xlsx or .csv',
    orders: 'a row for each line of each order',
    products: 'a row for each variation',
    customers: 'a row for each customer',
    report: 'the figures that “report” prints',
    file: 'where to save, ending in .xlsx or .csv',
    status: 'only these statuses, by number (default: all but removed)',
  },
}
