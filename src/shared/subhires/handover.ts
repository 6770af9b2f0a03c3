/** Which count of its line a move changes, and in which direction. An undo takes back what its original added. */
export function hireChange(isComing: boolean, isUndo: boolean): ['received' | 'returned', 1 | -1] {
  return [isComing === isUndo ? 'returned' : 'received', isUndo ? -1 : 1]
}
