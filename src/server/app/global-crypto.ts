// Node 18, on which older Electrons run, has Web Crypto but not yet as a global. Shared code expects it there.
import { webcrypto } from 'node:crypto'

globalThis.crypto ??= webcrypto as Crypto
