import { spawnSync } from 'node:child_process'

/** Each release's commit, and where its station's code lies in it. */
export const RELEASES = [
  {
    version: '0.1.0',
    commit: 'cd41510ffb2d6095480a39c6c28b4ddc1bbb9865',
    modules: ['src/renderer/station/offline/station.ts', 'src/renderer/api/api-error.ts'],
  },
]

export function hasCommit({ commit }) {
  return spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`]).status === 0
}
