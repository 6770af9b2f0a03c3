// A developer's Windows has libraries that a fresh one lacks, so starting the app there proves nothing about them.
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { Format, NtExecutable } from 'pe-library'

const PART_OF_WINDOWS = new RegExp(
  '^(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|cfgmgr32|comctl32|crypt32|dbghelp|gdi32|hid|iphlpapi|kernel32|' +
    'mscoree|msvcrt|ncrypt|ntdll|ole32|oleaut32|psapi|rpcrt4|secur32|setupapi|shell32|shlwapi|ucrtbase|user32|' +
    'userenv|version|winmm|ws2_32)\\.dll$',
)
const VISUAL_C_RUNTIME = /^(vcruntime|msvcp)140(_\w+)?\.dll$/
const X64 = 0x8664
const IMPORT_ENTRY = { bytes: 20, nameAt: 12 }

/** The libraries without which Windows refuses to load this file; none for a file of another system or processor. */
export function importsOf(file) {
  const bytes = readFileSync(file)
  if (bytes.toString('latin1', 0, 2) !== 'MZ') return []
  const binary = NtExecutable.from(bytes, { ignoreCert: true })
  const table = binary.newHeader.optionalHeaderDataDirectory.get(Format.ImageDirectoryEntry.Import)
  if (binary.newHeader.fileHeader.machine !== X64 || table.size === 0) return []
  const at = (address) => {
    const { info } = binary.getAllSections().findLast(({ info }) => info.virtualAddress <= address)
    return address - info.virtualAddress + info.pointerToRawData
  }
  const names = []
  for (let entry = at(table.virtualAddress); ; entry += IMPORT_ENTRY.bytes) {
    const name = bytes.readUInt32LE(entry + IMPORT_ENTRY.nameAt)
    if (name === 0) return names
    names.push(bytes.toString('latin1', at(name), bytes.indexOf(0, at(name))).toLowerCase())
  }
}

/**
 * Gives each binary in `folder` the Visual C++ runtime that it imports, and throws if one still lacks a library.
 * The copy goes beside it, because Windows looks for an addon's libraries there and not beside the program.
 */
export function completeLibraries(folder, runtimeFolder) {
  const binaries = readdirSync(folder, { recursive: true })
    .filter((name) => /\.(node|dll|exe)$/i.test(name))
    .map((name) => path.join(folder, name))
  const missing = []
  for (const binary of binaries) {
    const beside = path.dirname(binary)
    for (const library of importsOf(binary)) {
      if (PART_OF_WINDOWS.test(library) || readdirSync(beside).some((name) => name.toLowerCase() === library))
        continue
      const [source, copy] = [path.join(runtimeFolder, library), path.join(beside, library)]
      if (VISUAL_C_RUNTIME.test(library) && existsSync(source)) {
        copyFileSync(source, copy)
        binaries.push(copy)
      } else missing.push(`${path.relative(folder, binary)} imports ${library}`)
    }
  }
  if (missing.length > 0)
    throw new Error(
      `Neither shipped nor part of Windows (the Visual C++ runtime was sought in ${runtimeFolder}):\n${missing.join('\n')}`,
    )
}
