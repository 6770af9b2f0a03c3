import { groupBy, indexBy } from '@shared/iterables'
import { placeKey, placeType, type PlaceKey } from '@shared/stock/places'
import type { Db } from '@server/base/db/driver'
import type { CodeClaims } from '../pipeline/code-claims'
import type { Remark } from '../pipeline/import-plan'
import { nameKey } from '../pipeline/name-key'
import type { Whereabouts } from './article-draft'

/** A place that stock goes to. One without a key is yet to be created. */
export interface Target {
  key?: PlaceKey
  name: string
  /** Null for a warehouse itself. */
  warehouse: Target | null
  code?: string
  isCase?: boolean
  /** Of a case that is yet to be created: where it stands, and the name of its type. */
  parent?: Target
  caseType?: string
}

interface KnownContainer {
  key: PlaceKey
  name: string
  holder: PlaceKey
  is_shelf: number
}

/** "R01" or "A-3-2" is likely what the shelf's label says already; "Keller links" is a name. */
const LOOKS_LIKE_A_CODE = /^(?=.*[a-z])(?=.*\d)[\w./-]{2,20}$/i

/** Turns a row's warehouse and shelf into a place, and notes those that must be created. */
export class PlaceFinder {
  readonly problems: Remark[] = []
  readonly notices: Remark[] = []
  readonly created: Target[] = []
  private readonly newCases = new Map<string, Target>()
  private readonly found = new Map<string, Target | undefined>()
  private readonly containersByKey: Map<PlaceKey, KnownContainer>
  private readonly containersByName: Map<string, KnownContainer[]>
  private readonly warehousesByName: Map<string, Target[]>
  private readonly chosen: Target | undefined

  private constructor(
    private readonly warehouses: Target[],
    containers: KnownContainer[],
    private readonly codes: CodeClaims,
    private readonly defaults: { warehouseId?: number; firstName: string },
  ) {
    this.containersByKey = indexBy(containers, (container) => container.key)
    this.containersByName = groupBy(containers, (container) => nameKey(container.name))
    this.warehousesByName = groupBy(warehouses, (warehouse) => nameKey(warehouse.name))
    this.chosen = warehouses.find(({ key }) => key === placeKey('Warehouse', defaults.warehouseId ?? 0))
  }

  static async load(db: Db, codes: CodeClaims, defaults: PlaceFinder['defaults']): Promise<PlaceFinder> {
    const rows = await db
      .selectFrom('warehouses')
      .select(['id', 'name'])
      .where('archived_at', 'is', null)
      .execute()
    const containers = await db
      .selectFrom('places')
      .innerJoin('containers', 'containers.id', 'places.ref_id')
      .innerJoin('container_types', 'container_types.id', 'containers.container_type_id')
      .select(['key', 'containers.name', 'holder', 'is_shelf'])
      .where('type', '=', 'Container')
      .where('containers.archived_at', 'is', null)
      .execute()
    const warehouses = rows.map(({ id, name }) => ({ key: placeKey('Warehouse', id), name, warehouse: null }))
    return new PlaceFinder(warehouses, containers, codes, defaults)
  }

  /** Whether a row that names no place can be put somewhere without asking. */
  get hasDefault(): boolean {
    return this.chosen !== undefined || this.warehouses.length <= 1
  }

  /** Undefined leaves a problem, at the first row that names the place. */
  find(where: Whereabouts): Target | undefined {
    // A case may be placed in its first row only.
    const key = [where.warehouse, where.case ? undefined : where.shelf, where.case]
      .map((it) => nameKey(it ?? ''))
      .join('\n')
    if (!this.found.has(key))
      this.found.set(key, where.case ? this.resolveCase(where, where.case) : this.resolve(where))
    return this.found.get(key)
  }

  isCase(key: PlaceKey | null): boolean {
    return key !== null && this.containersByKey.get(key)?.is_shelf === 0
  }

  private containersCalled(name: string, home: Target | undefined): KnownContainer[] {
    // A case may be out today; it is still the one that is meant.
    const isHere = ({ holder }: KnownContainer): boolean =>
      !home || holder === home.key || placeType(holder) !== 'Warehouse'
    const byCode = this.containersByKey.get(this.codes.ownerOf(name)?.place ?? 'Container:0')
    const byName = this.containersByName.get(nameKey(name)) ?? []
    return byCode && isHere(byCode) ? [byCode] : byName.filter(isHere)
  }

  private resolveCase({ row, warehouse, shelf, caseType }: Whereabouts, name: string): Target | undefined {
    const home = warehouse ? this.find({ row, warehouse }) : this.chosen
    if (this.containersCalled(name, home).length > 0) return this.resolve({ row, warehouse, shelf: name })
    // Without a warehouse, a row means the case that an earlier one has placed.
    const earlier = this.newCases.get(nameKey(name))
    if (earlier && (!warehouse || earlier.warehouse === home)) return earlier
    const parent = this.find({ row, warehouse, shelf })
    if (!parent) return undefined
    const code =
      (/^\d+$/.test(name) || LOOKS_LIKE_A_CODE.test(name)) && this.codes.tryClaim(name, row)
        ? name
        : undefined
    const box = this.create({
      name,
      code,
      warehouse: parent.warehouse ?? parent,
      parent,
      caseType,
      isCase: true,
    })
    this.newCases.set(nameKey(name), box)
    return box
  }

  private resolve({ row, warehouse, shelf }: Whereabouts): Target | undefined {
    if (!shelf) return warehouse ? this.warehouseNamed(warehouse, row) : this.defaultWarehouse(row)
    if (!warehouse && this.warehousesByName.has(nameKey(shelf))) return this.warehouseNamed(shelf, row)

    const home = warehouse ? this.find({ row, warehouse }) : this.chosen
    const [known, another] = this.containersCalled(shelf, home)
    if (another) return this.refuse('imports:cell.ambiguous_place', row, shelf)

    const parent =
      this.warehouses.find(({ key }) => known && key === known.holder) ?? this.find({ row, warehouse })
    if (!parent) return undefined
    if (known && known.holder !== parent.key) {
      this.notices.push({ key: 'imports:notice.case_is_out', row, values: { value: shelf } })
      return parent
    }
    if (known) return { key: known.key, name: shelf, warehouse: parent, isCase: !known.is_shelf }
    if (!warehouse) return this.find({ row, warehouse: parent.name, shelf })
    const code = LOOKS_LIKE_A_CODE.test(shelf) && this.codes.tryClaim(shelf, row) ? shelf : undefined
    return this.create({ name: shelf, warehouse: parent, code })
  }

  private warehouseNamed(name: string, row: number): Target | undefined {
    const [known, another] = this.warehousesByName.get(nameKey(name)) ?? []
    if (this.chosen && nameKey(this.chosen.name) === nameKey(name)) return this.chosen
    if (another) return this.refuse('imports:cell.ambiguous_place', row, name)
    return known ?? this.create({ name, warehouse: null })
  }

  private defaultWarehouse(row: number): Target | undefined {
    if (this.chosen) return this.chosen
    if (!this.hasDefault) return this.refuse('imports:cell.needs_warehouse', row, '')
    return this.warehouses[0] ?? this.find({ row, warehouse: this.defaults.firstName })
  }

  private create(target: Target): Target {
    this.created.push(target)
    return target
  }

  private refuse(key: string, row: number, value: string): undefined {
    this.problems.push({ key, row, field: 'shelf', values: { value } })
  }
}
