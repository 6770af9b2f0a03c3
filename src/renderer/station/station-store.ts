// What a station keeps on its disk: the outbox, its replica, and case checks under way.
// One IndexedDB database per server.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import type { ReplicaRecords } from '@shared/api/replica'
import type { Amount } from '@shared/care/case-report'
import { DAY_MS } from '@shared/durations'
import type { PlaceKey } from '@shared/stock/places'
import type { Entry, NewEntry } from './entry'
import type { ClockReading } from './station-clock'

export interface Position extends ClockReading {
  epoch: number
  revision: number
  /** The `REPLICA_FORMAT` of the server that the replica was loaded from. */
  format: number
}

/** Gear that was seen while its case was being checked. */
export interface Sighting extends Amount {
  entity_id: number | null
  /** Seen by being marked as defective. */
  isDefective?: boolean
  at: number
}

export type Sightings = Partial<Record<PlaceKey, Sighting[]>>

interface Schema extends DBSchema {
  outbox: { key: number; value: Entry; indexes: { state: string; at: number } }
  /** The replica as it was first loaded, in large pieces because those are quick to write and read. */
  pages: { key: number; value: Partial<ReplicaRecords> }
  /** Each record that has changed since, by itself. */
  changed: { key: string; value: Partial<ReplicaRecords> }
  marks: { key: 'position' | 'epoch' | 'tidied' | 'sightings'; value: Position | number | Sightings }
}

/** Release 0.1.0 neither sends nor stores a format. */
export const FIRST_FORMAT = 1

/** So long, a restored backup can be made whole again from the stations. */
export const KEEP_SENT_MS = 30 * DAY_MS

const STRICT = { durability: 'strict' } as const

export class StationStore {
  private constructor(private readonly db: IDBPDatabase<Schema>) {}

  static async open(instanceId: string): Promise<StationStore> {
    const db = await openDB<Schema>(`rampe-${instanceId}`, 1, {
      upgrade(fresh) {
        const outbox = fresh.createObjectStore('outbox', { keyPath: 'seq', autoIncrement: true })
        outbox.createIndex('state', 'state')
        outbox.createIndex('at', 'at')
        fresh.createObjectStore('pages', { autoIncrement: true })
        fresh.createObjectStore('changed')
        fresh.createObjectStore('marks')
      },
    })
    return new StationStore(db)
  }

  close(): void {
    this.db.close()
  }

  /** Resolves once the entry is on the disk. */
  async add(entry: NewEntry): Promise<Entry> {
    const { store, done } = this.db.transaction('outbox', 'readwrite', STRICT)
    const [seq] = await Promise.all([store.add(entry as Entry), done])
    return { ...entry, seq }
  }

  async update(entries: Entry[], { durable = false } = {}): Promise<void> {
    const { store, done } = this.db.transaction('outbox', 'readwrite', durable ? STRICT : undefined)
    await Promise.all([...entries.map((entry) => store.put(entry)), done])
  }

  /** In order. */
  async entries(...states: Entry['state'][]): Promise<Entry[]> {
    const index = this.db.transaction('outbox').store.index('state')
    const lists = await Promise.all(states.map((state) => index.getAll(state)))
    return lists.flat().sort((a, b) => a.seq - b.seq)
  }

  /**
   * Once a day, forgets the sent entries that were already old the last time, so a clock that is briefly ahead
   * costs none. An unsent entry is never forgotten, however old.
   */
  async forgetSent(now: number): Promise<void> {
    const tidiedAt = ((await this.db.get('marks', 'tidied')) as number | undefined) ?? 0
    if (Math.abs(now - tidiedAt) < DAY_MS) return
    await this.db.put('marks', now, 'tidied')
    const { store, done } = this.db.transaction('outbox', 'readwrite')
    const old = await store.index('at').getAll(IDBKeyRange.upperBound(Math.min(now, tidiedAt) - KEEP_SENT_MS))
    await Promise.all([
      ...old.filter(({ state }) => state !== 'unsent').map(({ seq }) => store.delete(seq)),
      done,
    ])
  }

  /** The epoch in which the server is known to have every sent entry. */
  epoch(): Promise<number | undefined> {
    return this.db.get('marks', 'epoch') as Promise<number | undefined>
  }

  async setEpoch(epoch: number): Promise<void> {
    await this.db.put('marks', epoch, 'epoch')
  }

  async sightings(): Promise<Sightings> {
    return ((await this.db.get('marks', 'sightings')) as Sightings | undefined) ?? {}
  }

  /** Resolves once they are on the disk. */
  async setSightings(sightings: Sightings): Promise<void> {
    const { store, done } = this.db.transaction('marks', 'readwrite', STRICT)
    await Promise.all([store.put(sightings, 'sightings'), done])
  }

  async readReplica(): Promise<{ position: Position; parts: Partial<ReplicaRecords>[] } | null> {
    const transaction = this.db.transaction(['marks', 'pages', 'changed'])
    const [position, pages, changed] = await Promise.all([
      transaction.objectStore('marks').get('position'),
      transaction.objectStore('pages').getAll(),
      transaction.objectStore('changed').getAll(),
    ])
    if (!position) return null
    const { format = FIRST_FORMAT, ...rest } = position as Position
    return { position: { ...rest, format }, parts: [...pages, ...changed] }
  }

  /** Adds what changed after the revision `since`. With `pages`, those replace the whole replica first. */
  async writeReplica(
    position: Position,
    since: number,
    records: ReplicaRecords,
    pages?: ReplicaRecords[],
  ): Promise<void> {
    const transaction = this.db.transaction(['marks', 'pages', 'changed', 'outbox'], 'readwrite')
    const [marks, changed] = [transaction.objectStore('marks'), transaction.objectStore('changed')]
    const outbox = transaction.objectStore('outbox')
    const write = async (): Promise<unknown> => {
      const stored = (await marks.get('position')) as Position | undefined
      // Another tab may be ahead, and a failed write may have left a gap.
      const follows =
        stored?.epoch === position.epoch &&
        (stored.format ?? FIRST_FORMAT) === position.format &&
        stored.revision >= since &&
        stored.revision <= position.revision
      if (!pages && !follows) return
      const sent = await outbox.index('state').getAll('sent')
      return Promise.all([
        ...(pages ? [transaction.objectStore('pages').clear(), changed.clear()] : []),
        ...(pages ?? []).map((page) => transaction.objectStore('pages').add(page)),
        ...Object.entries(records).flatMap(([part, list]) =>
          list.map((record) =>
            changed.put({ [part]: [record] }, `${part} ${'id' in record ? record.id : record.key}`),
          ),
        ),
        ...sent.map((entry) => outbox.put({ ...entry, state: 'copied' })),
        marks.put(position, 'position'),
      ])
    }
    await Promise.all([write(), transaction.done])
  }
}
