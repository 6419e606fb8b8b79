export const printing = {
  print: 'Print',
  templates: { label: 'Shipping label', receipt: 'Receipt', test_page: 'Test page' },
  queued_one: '{{count}} document is on its way to the printer',
  queued_other: '{{count, quantity}} documents are on their way to the printer',
  errors: {
    printerNotFound: 'This printer is no longer set up.',
    noPrinter: 'No printer is chosen for this document. Choose one under Printing.',
    host: 'Enter an address such as 192.168.1.50, without the port',
  },
}
