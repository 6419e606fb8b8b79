export const setup = {
  demo: {
    about: 'create a demo clothes shop in an empty folder',
    orders: 'how many orders (default: 700)',
    seed: 'another number gives other customers and orders (default: 1)',
    makingProducts: 'Putting products on the shelves',
    makingOrders: 'Taking, packing and shipping orders',
    done_one: 'Created “{{name}}” with {{products}} products and 1 order in {{folder}}',
    done_other: 'Created “{{name}}” with {{products}} products and {{count, quantity}} orders in {{folder}}',
  },
}
