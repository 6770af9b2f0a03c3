import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { completeLibraries, importsOf } from '../../scripts/lib/windows-libraries.mjs'

const HID = 'node_modules/node-hid/prebuilds/HID-win32-x64/node-napi-v4.node'

/** Real Windows binaries, each of which imports the named library in place of KERNEL32.dll. */
function folderWith(files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'rampe-dll-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, library] of Object.entries(files)) {
    const bytes = readFileSync(HID)
    bytes.write(`${library}\0`, bytes.lastIndexOf('KERNEL32.dll\0'), 'latin1')
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    writeFileSync(path.join(folder, name), bytes)
  }
  return folder
}

test('the Windows binaries of the scanner and keychain drivers need only Windows', () => {
  expect(importsOf(HID)).toContain('kernel32.dll')
  for (const name of ['node-hid', 'keytar', '@serialport/bindings-cpp'])
    expect(() => completeLibraries(`node_modules/${name}/prebuilds`, 'nowhere')).not.toThrow()
})

test('the Visual C++ runtime is put beside the binary that needs it, with what it needs in turn', () => {
  const app = folderWith({ 'argon2/a.node': 'VCRUNTIME140_1.dll', 'other/b.node': 'KERNEL32.dll' })
  completeLibraries(
    app,
    folderWith({ 'vcruntime140_1.dll': 'VCRUNTIME140.dll', 'vcruntime140.dll': 'KERNEL32.dll' }),
  )
  expect(readdirSync(path.join(app, 'argon2'))).toEqual(['a.node', 'vcruntime140.dll', 'vcruntime140_1.dll'])
  expect(readdirSync(path.join(app, 'other'))).toEqual(['b.node'])
})

test.each(['vcruntime140.dll', 'libssl-3.dll'])(
  'the build fails if %s is imported and not to be had',
  (library) => {
    expect(() => completeLibraries(folderWith({ 'a.node': library }), 'nowhere')).toThrow(
      `a.node imports ${library}`,
    )
  },
)
