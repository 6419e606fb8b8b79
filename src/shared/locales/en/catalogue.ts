export const catalogue = {
  errors: {
    kindInUse: 'The product has stock movements or orders, so it cannot become this kind. Add a new product.',
  },
}
