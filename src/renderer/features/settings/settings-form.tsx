import { Form } from 'antd'
import { useState, type ReactNode } from 'react'
import { api } from '@renderer/api/api'
import { reloadSession } from '@renderer/api/start-session'
import { refreshQueries, useApiQuery } from '@renderer/api/use-api'
import { Loading, QueryState } from '@renderer/ui/basics/query-state'
import { PageForm } from '@renderer/ui/form/page-form'

type Settings = Record<string, string>

interface SettingsFormProps {
  /** `Form.Item`s, each named by its setting's key. */
  children: ReactNode
  /** Only needed where a field's value is not the setting's text. */
  toValues?: (settings: Settings) => Record<string, unknown>
  toSettings?: (values: Record<string, unknown>) => Record<string, unknown>
}

function byKey(settings: { key: string; value: string }[]): Settings {
  return Object.fromEntries(settings.map(({ key, value }) => [key, value]))
}

function Editor({
  loaded,
  toValues,
  toSettings,
  ...form
}: SettingsFormProps & { loaded: Settings; onReload: () => unknown }): ReactNode {
  const [instance] = Form.useForm()
  const [stored, setStored] = useState(loaded)

  async function save(values: Record<string, unknown>): Promise<void> {
    // Only what was changed, so that two admins collide only on the same setting.
    const data = Object.entries(toSettings?.(values) ?? values)
      .map(([key, value]) => ({ key, value: String(value ?? ''), previous: stored[key] ?? '' }))
      .filter(({ value, previous }) => value !== previous)
    const saved = byKey((await api('PUT settings', { body: { data } })).data)
    setStored(saved)
    instance.setFieldsValue(toValues?.(saved) ?? saved)
    refreshQueries()
    await reloadSession()
  }

  return (
    <PageForm
      {...form}
      form={instance}
      leaveParam="tab"
      initialValues={toValues?.(stored) ?? stored}
      onSubmit={save}
    />
  )
}

export function SettingsForm(props: SettingsFormProps): ReactNode {
  const query = useApiQuery('GET settings/all')
  const [reloads, setReloads] = useState(0)
  // What an earlier visit left in the cache may be out of date.
  if (!query.isFetchedAfterMount) return <Loading />
  const reload = (): Promise<void> => query.refetch().then(() => setReloads(reloads + 1))
  return (
    <QueryState query={query}>
      {({ data }) => <Editor key={reloads} {...props} loaded={byKey(data)} onReload={reload} />}
    </QueryState>
  )
}
