import { fillLogin } from '../support/browser'
import { COMMAND, deskOn, DIGIT, numbered } from '../support/desk'
import { expect, test } from '../support/desktop'
import { daysFromNow, stockUp } from '../support/gear'
import { scan as type } from '../support/scanner'
import { ADMIN, apiAs } from '../support/served-rampe'

for (const [scanner, tag] of [
  ['HID reports', ''],
  ['keystrokes', ' @long'],
]) {
  test(`a whole shift by scans alone, as ${scanner}${tag}`, async ({ desktop, server }) => {
    test.slow()
    const api = await apiAs(server.url, ADMIN)
    const gear = await stockUp(api)
    const [lamp, cable] = [await gear.article('LAMP', numbered('L', 4)), await gear.article('CABLE', 30)]
    const [desk, spare] = [await gear.article('DESK', ['D1']), await gear.article('SPARE', ['S1'])]
    await Promise.all([gear.addShelf('R2'), gear.addCase('C1')])
    const fair = await gear.event('Messe', daysFromNow(0.2, 0.5), [
      [lamp, 3],
      [cable, 12],
      [desk, 1],
    ])
    const gala = await gear.event('Gala', daysFromNow(1, 2), [
      [lamp, 1],
      [cable, 2],
      [spare, 1],
    ])
    const van = await api('POST vehicles', { name: 'Bus' })
    const person = (firstname) =>
      api('POST users', {
        ...ADMIN,
        email: `${firstname}@example.org`,
        firstname,
        lastname: 'Crew',
        role: 'staff',
      })
    const [carl, dana] = [await person('Carl'), await person('Dana')]
    const { badge } = await api(`POST users/${carl.id}/badge`)

    await desktop.connectTo(server.url)
    const page = await desktop.launch()
    await desktop.goto('/station')
    await page.getByRole('button', { name: 'Als Administrator entsperren' }).first().click()
    await fillLogin(page, ADMIN)
    await page.getByRole('button', { name: 'Station freigeben' }).click()
    await expect(page.getByText('Diese Station ist freigegeben')).toBeVisible()
    await desktop.goto('/login')
    await expect(page.getByText('Scannen Sie Ihren Ausweis')).toBeVisible()
    await desktop.plugIn('zebra')

    const used = new Set<string>()
    const { scan, progress, hasUnsent } = deskOn(page, (code) => {
      used.add(code)
      return scanner === 'keystrokes' ? type(page, code) : desktop.scan(code, 'zebra')
    })
    await scan(badge)
    await expect(page.getByRole('button', { name: 'Benutzermenü von Carl Crew' })).toBeVisible()
    await hasUnsent(0)

    await test.step('pack, into a case and loose', async () => {
      await scan(fair.code, /Packen|Bereit/)
      await scan(COMMAND.open_case, 'Scannen Sie das Case')
      await scan('L1', 'passt hier nicht')
      await scan('C1', 'Das Case ist jetzt offen')
      await scan('L1', 'Gepackt in C1')
      await scan(DIGIT[9], 'Menge: 9')
      await scan(COMMAND.cancel, 'Abgebrochen')
      await scan(DIGIT[1], 'Menge: 1')
      await scan(DIGIT[0], 'Menge: 10')
      await scan('CABLE', '10 × CABLE', '10 / 12')
      await scan(COMMAND.rest, '2 × CABLE', '12 / 12')
      await scan(COMMAND.close_case, 'Case geschlossen')
      await scan(COMMAND.section, 'hat keine Abschnitte')
      await scan('L4', 'L4')
      await scan(COMMAND.undo, 'Rückgängig gemacht')
      await scan('L2', 'Gepackt', '2 / 3')
      await scan('S1', 'Nicht auf der Liste')
      await scan(COMMAND.replace, 'Ersatz wofür?')
      await scan('DESK', 'Gepackt', 'SPARE · S1')
      await expect(progress).toHaveText('15 von 16 gepackt')
    })

    await test.step('depart with one lamp short, and send it after', async () => {
      await scan(COMMAND.depart, 'Es fehlt noch 1 Stück', '1 × LAMP')
      await scan(COMMAND.confirm, 'Abgefahren')
      await scan(COMMAND.pack, 'Packen')
      await scan('L3', 'Gepackt', '3 / 3')
      await scan(van.code, 'Bus')
      await scan('L3', 'Verladen → Bus')
      await scan(COMMAND.depart, 'Abgefahren', 'Bus')
    })

    await test.step('transfer to the next event, and unload the rest', async () => {
      await scan(COMMAND.transfer, 'die nächste Veranstaltung')
      await scan(gala.code, 'Gala')
      await scan('S1', 'Gepackt', 'Von: Messe')
      await scan(COMMAND.return, 'Rücknahme', 'Gala')
      await scan(COMMAND.return)
      await expect(page).toHaveURL(/staff\/return$/)
      await scan('L2', 'Weiter zu „Gala“')
      await scan('R2', 'Ziel')
      await scan('C1', '13 Stück', 'Gebucht auf R2')
      await scan(fair.code, 'Gehört zur Ladung')
      await scan('L3', 'Von „Messe“ ist alles zurück')
      await scan(COMMAND.confirm, 'Abgeschlossen')
    })

    await test.step('lend, move and label', async () => {
      await scan(COMMAND.lend, 'Scannen Sie die Person')
      await scan(dana.code, 'Dana Crew')
      await scan('D1', 'Ausgeliehen an Dana Crew')
      await scan(COMMAND.move, 'Umlagern')
      await scan(COMMAND.hire, 'Keine Zumietung ist offen')
      await scan(COMMAND.take_from, 'Scannen Sie die Quelle')
      await scan('C1', 'Entnahme nur aus')
      await scan('R1', 'Ziel')
      await scan('CABLE', 'Umgelagert → R1', 'Von: C1')
      await scan(COMMAND.label, 'Etikettieren')
      await scan('R1', 'Entnahme aus')
      await scan('CABLE', 'Jetzt die Etiketten')
      await scan('K-0001', 'Etikettiert: K-0001')
    })

    await test.step('look after the gear', async () => {
      await scan(COMMAND.check, 'Case prüfen')
      await scan('C1', 'ungeprüft')
      await scan('L1', 'Gesehen')
      await scan(COMMAND.confirm, '11 Stück nicht gesehen')
      await scan(DIGIT[2], 'Case geprüft')
      await scan(COMMAND.defect, 'was defekt ist')
      await scan('L4', 'Defekt und gesperrt')
      await scan(COMMAND.workshop, 'Werkstatt')
      await scan('L4', 'Repariert oder ausbuchen?')
      await scan(DIGIT[1], 'Repariert')
      await scan(COMMAND.inspect, 'Geräteprüfung')
      await scan('L4', 'Bestanden')
      await scan(COMMAND.count, 'Inventur')
      await scan('R1', 'Zählen in')
      await scan('L4', 'Gezählt')
    })

    await hasUnsent(0)
    await scan(COMMAND.sign_out)
    await expect(page.getByText('Scannen Sie Ihren Ausweis')).toBeVisible()

    expect(Object.values(COMMAND).filter((code) => !used.has(code))).toEqual([])
    const places = await Promise.all(['L1', 'L3', 'L4', 'S1', 'D1', 'K-0001'].map(gear.whereIs))
    expect(places).toEqual(['Lager > R2 > C1', 'Lager > R2', 'Lager > R1', 'Gala', 'Dana Crew', 'Lager > R1'])
    expect(await api(`GET events/${fair.id}`)).toMatchObject({
      status: 'closed',
      totals: { packed: 16, returned: 16 },
    })
    expect((await api('GET moves')).data[0].user.name).toBe('Carl Crew')
    expect((await api('GET conflicts')).data).toEqual([])
  })
}
