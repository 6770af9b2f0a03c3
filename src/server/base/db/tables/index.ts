import type { MoneyTables } from './money'
import type { AccountTables } from './accounts'
import type { AdministrationTables } from './administration'
import type { CareTables } from './care'
import type { CatalogTables } from './catalog'
import type { DocumentTables } from './documents'
import type { EventTables } from './events'
import type { PrintingTables } from './printing'
import type { StationTables } from './stations'
import type { StockTables } from './stock'
import type { SupplyTables } from './supply'
import type { SystemTables } from './system'
import type { TripTables } from './trips'
import type { WebhookTables } from './webhooks'

export interface Tables
  extends
    AccountTables,
    AdministrationTables,
    CareTables,
    CatalogTables,
    DocumentTables,
    EventTables,
    MoneyTables,
    PrintingTables,
    StationTables,
    StockTables,
    SupplyTables,
    SystemTables,
    TripTables,
    WebhookTables {}
