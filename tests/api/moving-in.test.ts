import { expect, test } from '../support/firm'
import { importing, list, refusalOf, search, stock } from '../support/importing'

const inspectionsOf = async (firm, code) =>
  (await firm.call(`GET stock/${(await search(firm, code)).article_entity.id}/inspections`)).data

test('inspection intervals and dates are imported, once', async ({ firm }) => {
  await firm.setTime('2030-06-01T10:00:00Z')
  const file = `Name;Einzelcode;Prüfintervall;Letzte Prüfung;Nächste Prüfung;Prüfergebnis
Verteiler;V1;1 Jahr;3.2.2030;;
Verteiler;V2;12;;09/2030;
Verteiler;V3;12;2030-01-15;;nicht bestanden`
  await importing(firm, file)
  expect(await importing(firm, file)).toMatchObject({ unchanged: 1, notices: [] })
  expect(await list(firm, 'articles')).toMatchObject([{ inspection_months: 12, stock: { blocked: 1 } }])
  expect(await inspectionsOf(firm, 'V1')).toMatchObject([
    { inspected_on: '2030-02-03', next_due_on: '2031-02-03' },
  ])
  expect(await inspectionsOf(firm, 'V2')).toMatchObject([{ next_due_on: '2030-09-30' }])

  await importing(firm, 'Einzelcode;Prüfdatum\nV1;20.05.2030\nV2;21.05.2030')
  expect(await inspectionsOf(firm, 'V1')).toHaveLength(2)
  expect((await refusalOf(firm, 'Einzelcode;Prüfdatum\nV1;03/04/2030\nV2;1.1.2031')).errors).toMatchObject([
    { row: 2, msg: expect.stringContaining('Tag oder der Monat') },
    { row: 3 },
  ])
})

test('cases are created on their shelves, with what is in them as their set contents', async ({ firm }) => {
  const file =
    'Name;Menge;Einzelcode;Regal;Case;Case-Typ\nKabel;10;;R1;C01;Truhe\nPult;1;P1;;C01;\nKabel;5;;R1;;'
  await importing(firm, file)
  expect(await importing(firm, file)).toMatchObject({ unchanged: 2, new_places: [] })
  expect(await stock(firm)).toEqual(['Kabel 10 Truhe', 'Kabel 5 R1', 'Pult 1 P1 Truhe'])
  const box = await firm.call(`GET containers/${(await search(firm, 'C01')).packable.id}`)
  expect(box.parent.code).toBe('R1')
  const { set_contents } = await firm.server.app.db
    .selectFrom('containers')
    .selectAll()
    .where('id', '=', box.id)
    .executeTakeFirstOrThrow()
  expect(JSON.parse(set_contents)).toMatchObject([{ amount: 10 }, { amount: 1 }])
})

test('a list of cases fills them from the stock that is there', async ({ firm }) => {
  await importing(firm, 'Name;Menge;Einzelcode;Regal\nKabel;30;;R1\nPult;1;P1;R1')
  expect(
    await importing(firm, 'Case;Artikel;Menge;Einzelcode\nC01;Kabel;10;\nC01;Pult;1;P1\nC02;Kabel;10;'),
  ).toMatchObject({ pieces: 0 })
  expect(await stock(firm)).toEqual(['Kabel 10 C01', 'Kabel 10 C02', 'Kabel 10 R1', 'Pult 1 P1 C01'])
})

test('bundles are imported, and changed by a newer list', async ({ firm }) => {
  await importing(firm, 'Code;Name\n007;Spot\n008;Stativ')
  await importing(firm, 'Set;Artikelnummer;Artikel;Menge\nLicht;007;;4\nLicht;;stativ;2', '', 'bundles')
  expect(await list(firm, 'collections')).toMatchObject([
    { name: 'Licht', articles: [{ amount: 4 }, { amount: 2 }] },
  ])
  expect(await importing(firm, 'Bundle;Artikel;Menge\nLicht;Spot;6', '', 'bundles')).toMatchObject({
    changes: [{ action: 'update', fields: [{ from: '2 × Stativ, 4 × Spot', to: '6 × Spot' }] }],
  })
  expect((await refusalOf(firm, 'Bundle;Artikel\nTon;Box', 'bundles')).errors).toMatchObject([
    { row: 2, column: 'Artikel' },
  ])
})
