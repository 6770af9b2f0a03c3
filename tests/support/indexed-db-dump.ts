// An IndexedDB database as JSON, with its version and layout, so that a later program must upgrade it as a real one.
import 'fake-indexeddb/auto'
import { openDB } from 'idb'

export async function dumpIndexedDb(name: string) {
  const db = await openDB(name)
  const stores = []
  for (const storeName of db.objectStoreNames) {
    const { store } = db.transaction(storeName)
    const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath])
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()])
    stores.push({
      name: storeName,
      keyPath: store.keyPath,
      autoIncrement: store.autoIncrement,
      indexes,
      keys,
      values,
    })
  }
  db.close()
  return { version: db.version, stores }
}

export async function loadIndexedDb(
  name: string,
  { version, stores }: Awaited<ReturnType<typeof dumpIndexedDb>>,
) {
  const db = await openDB(name, version, {
    upgrade(fresh) {
      for (const { name: storeName, keyPath, autoIncrement, indexes, keys, values } of stores) {
        const store = fresh.createObjectStore(storeName, { keyPath, autoIncrement })
        for (const [index, path] of indexes) store.createIndex(index as string, path)
        values.forEach((value, at) => void store.put(value, keyPath ? undefined : keys[at]))
      }
    },
  })
  db.close()
}
