import type { AccountTables } from './accounts'
import type { CatalogTables } from './catalog'
import type { EventTables } from './events'
import type { StockTables } from './stock'
import type { SystemTables } from './system'

export interface Tables extends AccountTables, CatalogTables, EventTables, StockTables, SystemTables {}
