import type { Secrets } from './platform-types'

const instanceKey = (name: string): string => `${name}.instance`

/** A secret is handed out only for the instance that issued it, even if another now has the same address. */
export const browserSecrets: Secrets = {
  async get(instanceId, name) {
    return localStorage.getItem(instanceKey(name)) === instanceId ? localStorage.getItem(name) : null
  },
  async set(instanceId, name, value) {
    localStorage.setItem(instanceKey(name), instanceId)
    localStorage.setItem(name, value)
  },
  async remove(instanceId, name) {
    if (localStorage.getItem(instanceKey(name)) !== instanceId) return
    localStorage.removeItem(name)
    localStorage.removeItem(instanceKey(name))
  },
  arePersistent: async () => true,
}
