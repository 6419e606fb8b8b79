import { barcodeKey } from '@shared/barcode'
import { present } from '@shared/collections'
import { codeKey } from '@shared/text'
import { codeColumns, lastProductNumber } from '../catalog/store'
import type { Product, Variation } from '../catalog/tables'
import type { CommandContext } from '../engine/context'
import { naturalId } from '../engine/ids'
import { forKeys, insertRows } from '../engine/rows'
import type { Db } from '../tables'

export interface CatalogueKeys {
  skus: string[]
  barcodes: string[]
  names: string[]
  productCodes: string[]
}

/**
 * The part of the catalogue that one batch names, with what the batch adds to it. Callers hold its rows
 * and read their ids only after `save`, which may have to change a new one.
 */
export class Catalogue {
  private readonly products = new Map<string, Product>()
  private readonly named = new Map<string, Product[]>()
  private readonly coded = new Map<string | null, Product>()
  private readonly families = new Map<Product, Variation[]>()
  private readonly parents = new Map<Variation, Product>()
  private readonly skus = new Map<string | null, Variation>()
  private readonly barcodes = new Map<string | null, Variation>()
  private readonly newProducts: Product[] = []
  private readonly newVariations: Variation[] = []

  constructor(private readonly db: Db) {}

  /** Loads the variations with these codes, and their products. */
  async loadCodes({ skus, barcodes }: Pick<CatalogueKeys, 'skus' | 'barcodes'>): Promise<void> {
    const variations = this.db.selectFrom('variations').selectAll()
    const found = [
      ...(await forKeys(skus.map(codeKey), (keys) => variations.where('sku_key', 'in', keys))),
      ...(await forKeys(barcodes.map(barcodeKey), (keys) => variations.where('barcode_key', 'in', keys))),
    ]
    const productIds = found.map((variation) => variation.product_id)
    await this.loadProducts('id', productIds)
    for (const variation of found) this.keepStored(variation)
  }

  /** Loads the products with these names or codes, and every variation of all that are loaded. */
  async loadFamilies({ names, productCodes }: Pick<CatalogueKeys, 'names' | 'productCodes'>): Promise<void> {
    await this.loadProducts('name_key', names.map(codeKey))
    await this.loadProducts('custom_id', productCodes)
    const variations = await forKeys([...this.products.keys()], (ids) =>
      this.db.selectFrom('variations').selectAll().where('product_id', 'in', ids).orderBy('display_id'),
    )
    for (const variation of variations) this.keepStored(variation)
  }

  withSku(sku: string | undefined): Variation | undefined {
    return sku ? this.skus.get(codeKey(sku)) : undefined
  }

  withBarcode(barcode: string | undefined): Variation | undefined {
    return barcode ? this.barcodes.get(barcodeKey(barcode)) : undefined
  }

  productsNamed(name: string | undefined): Product[] {
    return (name && this.named.get(codeKey(name))) || []
  }

  productWithCode(code: string | undefined): Product | undefined {
    return code ? this.coded.get(code) : undefined
  }

  productOf(variation: Variation): Product {
    return present(this.parents.get(variation))
  }

  variationsOf(product: Product): Variation[] {
    return present(this.families.get(product))
  }

  variationsNamed(products: readonly Product[], name = ''): Variation[] {
    return products
      .flatMap((product) => this.variationsOf(product))
      .filter((variation) => codeKey(variation.name) === codeKey(name))
  }

  addProduct(fields: Pick<Product, 'name' | 'custom_id' | 'note'>, firstSku: string | undefined): Product {
    const name_key = codeKey(fields.name)
    const id = naturalId('product', fields.custom_id, name_key, codeKey(firstSku ?? ''))
    const product = { id, ...fields, name_key, display_id: 0, image_id: null, revision: 1, inserted_at: 0 }
    this.newProducts.push(product)
    this.keepProduct(product)
    return product
  }

  addVariation(product: Product, fields: Partial<Variation> & Pick<Variation, 'name'>): Variation {
    const codes = codeColumns(fields.custom_id, fields.barcode)
    const key = codes.sku_key ? [codes.sku_key] : [product.id, codeKey(fields.name)]
    const variation = {
      id: naturalId('variation', ...key),
      product_id: product.id,
      display_id: Math.max(0, ...this.variationsOf(product).map((other) => other.display_id)) + 1,
      retail_price: 0,
      image_id: null,
      allow_oversell: 0,
      is_hidden: 0,
      ...fields,
      ...codes,
    }
    this.newVariations.push(variation)
    this.keepVariation(variation, product)
    return variation
  }

  /** Lets later documents of the batch see a variation's new codes as taken. */
  claimCodes(variation: Variation): void {
    this.skus.set(variation.sku_key, variation)
    this.barcodes.set(variation.barcode_key, variation)
  }

  async save(context: CommandContext): Promise<void> {
    if (this.newVariations.length === 0) return
    await this.freeIds('products', this.newProducts, context)
    await this.freeIds('variations', this.newVariations, context)
    const last = await lastProductNumber(this.db)
    for (const [index, product] of this.newProducts.entries()) {
      Object.assign(product, { display_id: last + index + 1, inserted_at: context.now })
    }
    for (const variation of this.newVariations) variation.product_id = this.productOf(variation).id
    await insertRows(this.db, 'products', this.newProducts)
    await insertRows(this.db, 'variations', this.newVariations)
  }

  /** A row that was renamed since it was imported still holds the id of its old name. */
  private async freeIds(
    table: 'products' | 'variations',
    rows: readonly { id: string }[],
    context: CommandContext,
  ): Promise<void> {
    const stored = await forKeys(
      rows.map((row) => row.id),
      (ids) => this.db.selectFrom(table).select('id').where('id', 'in', ids),
    )
    const taken = new Set(stored.map((row) => row.id))
    for (const row of rows) {
      if (taken.has(row.id)) row.id = context.newId()
      taken.add(row.id)
    }
  }

  private async loadProducts(column: 'id' | 'name_key' | 'custom_id', keys: string[]): Promise<void> {
    const products = await forKeys(keys, (some) =>
      this.db.selectFrom('products').selectAll().where(column, 'in', some).orderBy('display_id'),
    )
    for (const product of products) if (!this.products.has(product.id)) this.keepProduct(product)
  }

  private keepProduct(product: Product): void {
    this.products.set(product.id, product)
    this.families.set(product, [])
    this.named.set(product.name_key, [...(this.named.get(product.name_key) ?? []), product])
    if (!this.coded.has(product.custom_id)) this.coded.set(product.custom_id, product)
  }

  private keepStored(variation: Variation): void {
    const product = present(this.products.get(variation.product_id))
    if (!this.variationsOf(product).some(({ id }) => id === variation.id))
      this.keepVariation(variation, product)
  }

  private keepVariation(variation: Variation, product: Product): void {
    this.variationsOf(product).push(variation)
    this.parents.set(variation, product)
    this.claimCodes(variation)
  }
}
