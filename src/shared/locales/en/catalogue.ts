export const catalogue = {
  kinds: { goods: 'Goods', accessory: 'Accessory', service: 'Service', combo: 'Combo' },
  sheet: {
    notAKind: '“{{value}}” is not Goods, Accessory, Service or Combo',
    notAttributes: 'The attributes “{{value}}” cannot be read. Write them as Colour: Black; Size: M',
    notUnits: 'The units “{{value}}” cannot be read. Write them as Box = 12 [barcode]; Case = 144',
    notPrices:
      'The prices “{{value}}” cannot be read. Write them as USD=>9.90; THB=>350, in the shop’s currencies',
    packBarcodeInUse: 'The barcode {{barcode}} belongs to another variation or unit',
    kindKept: '{{name}} keeps its kind. Change it in the product’s editor.',
  },
  errors: {
    tagName: 'A tag’s name cannot have a comma or a semicolon',
    categoryName: 'A category’s name cannot have the sign >',
    insideItself: 'A category cannot move into itself or one below it',
    tooDeep: 'Categories nest {{limit}} levels deep at most',
    kindInUse: 'The product has stock movements or orders, so it cannot become this kind. Add a new product.',
  },
}
