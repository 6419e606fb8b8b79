const MONEY = '{ shopMoney { amount } }'
const PAGE = 'pageInfo { hasNextPage endCursor }'
const ADDRESS = '{ name phone address1 address2 city province zip }'
const TAXES = `taxLines { priceSet ${MONEY} }`
const LISTED = '($first: Int!, $after: String, $query: String!)'

/** A list asks for few lines of each order, which keeps it cheap. One with more is then read by itself. */
const FEW = 'first: 20'
const ALL = 'first: $first, after: $after'

const orderFields = (lines: string): string => `
  id name createdAt updatedAt cancelledAt currencyCode taxesIncluded email phone note discountCodes paymentGatewayNames
  displayFinancialStatus displayFulfillmentStatus
  shippingAddress ${ADDRESS} billingAddress ${ADDRESS}
  totalPriceSet ${MONEY} totalReceivedSet ${MONEY} totalRefundedSet ${MONEY}
  shippingLines(first: 5) { nodes { discountedPriceSet ${MONEY} ${TAXES} } }
  fulfillments(first: 10) { status displayStatus trackingInfo(first: 1) { company number } }
  lineItems(${lines}) {
    ${PAGE}
    nodes {
      id sku title variantTitle variant { id } quantity currentQuantity unfulfilledQuantity
      originalUnitPriceSet ${MONEY} discountAllocations { allocatedAmountSet ${MONEY} } ${TAXES}
    }
  }`

const draftLines = (lines: string): string =>
  `lineItems(${lines}) { ${PAGE} nodes { sku title variantTitle variant { id } quantity originalUnitPriceSet ${MONEY} } }`

const draftFields = (lines: string): string => `
  id name status createdAt updatedAt completedAt currencyCode taxesIncluded email phone note: note2 order { name }
  shippingAddress ${ADDRESS} billingAddress ${ADDRESS}
  totalPriceSet ${MONEY} totalTaxSet ${MONEY} totalShippingPriceSet ${MONEY} ${draftLines(lines)}`

const checkoutFields = (lines: string): string => `
  id name createdAt updatedAt completedAt taxesIncluded note
  customer { displayName defaultEmailAddress { emailAddress } defaultPhoneNumber { phoneNumber } }
  shippingAddress ${ADDRESS} billingAddress ${ADDRESS}
  totalPriceSet { shopMoney { amount currencyCode } } totalTaxSet ${MONEY} totalDiscountSet ${MONEY} ${draftLines(lines)}`

const one = (type: string, fields: string): string =>
  `query One${type}($id: ID!, $first: Int!, $after: String) { found: node(id: $id) { ... on ${type} { ${fields} } } }`

export const QUERIES = {
  shop: 'query Shop { shop { name } orders(first: 1) { nodes { id } } }',
  location: 'query Location { location { id } }',

  orders: `query Orders${LISTED} {
    found: orders(${ALL}, query: $query, sortKey: UPDATED_AT) { ${PAGE} nodes { ${orderFields(FEW)} } } }`,
  drafts: `query Drafts${LISTED} {
    found: draftOrders(${ALL}, query: $query, sortKey: UPDATED_AT) { ${PAGE} nodes { ${draftFields(FEW)} } } }`,
  checkouts: `query Checkouts${LISTED} {
    found: abandonedCheckouts(${ALL}, query: $query, sortKey: ID) { ${PAGE} nodes { ${checkoutFields(FEW)} } } }`,

  oneOrder: one('Order', orderFields(ALL)),
  oneDraft: one('DraftOrder', draftFields(ALL)),
  oneCheckout: one('AbandonedCheckout', checkoutFields(ALL)),

  pieces: `query Pieces($id: ID!, $first: Int!) { order(id: $id) {
    refunds { refundLineItems(first: $first) { nodes { quantity restockType lineItem { id } } } }
    fulfillments { status fulfillmentLineItems(first: $first) { nodes { quantity lineItem { id } } } } } }`,

  variants: `query Variants($first: Int!, $after: String, $location: ID!) {
    found: productVariants(${ALL}) { ${PAGE} nodes {
      id sku title price product { id title hasOnlyDefaultVariant }
      inventoryItem { id tracked inventoryLevel(locationId: $location) { quantities(names: ["available"]) { quantity } } } } } }`,

  setStock: `mutation SetStock($input: InventorySetQuantitiesInput!, $key: String!) {
    result: inventorySetQuantities(input: $input) @idempotent(key: $key) { userErrors { message } } }`,
  setPrices: `mutation SetPrices($product: ID!, $variants: [ProductVariantsBulkInput!]!) {
    result: productVariantsBulkUpdate(productId: $product, variants: $variants) { userErrors { message } } }`,

  toFulfil: `query ToFulfil($id: ID!) { order(id: $id) { fulfillmentOrders(first: 20) { nodes { id status } } } }`,
  fulfil: `mutation Fulfil($fulfillment: FulfillmentInput!) {
    result: fulfillmentCreate(fulfillment: $fulfillment) { userErrors { message } } }`,
}
