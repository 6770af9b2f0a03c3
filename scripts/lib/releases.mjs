import { spawnSync } from 'node:child_process'

/** For the newest release, which cannot name the commit that it is part of. */
function commitOfFixtures(version) {
  const log = ['log', '-1', '--format=%H', '--', `tests/fixtures/releases/${version}`]
  return spawnSync('git', log, { encoding: 'utf8' }).stdout?.trim()
}

/** Each release's commit, and where its station's code lies in it. */
export const RELEASES = [
  {
    version: '0.1.0',
    commit: 'cd41510ffb2d6095480a39c6c28b4ddc1bbb9865',
    modules: ['src/renderer/station/offline/station.ts', 'src/renderer/api/api-error.ts'],
  },
  {
    version: '0.2.0',
    commit: commitOfFixtures('0.2.0'),
    modules: ['src/renderer/station/station.ts', 'src/renderer/api/transport/api-error.ts'],
  },
]

export function hasCommit({ commit }) {
  return spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`]).status === 0
}
