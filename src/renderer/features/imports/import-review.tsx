import { Alert, Button, Form, Progress, Radio, Result } from 'antd'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { ImportReport } from '@shared/api/imports'
import { DECIMAL_MARKS, type ImportKind } from '@shared/imports/fields'
import { errorText } from '@renderer/api/transport/api-error'
import { LinkButton } from '@renderer/ui/basics/link-button'
import { QueryState } from '@renderer/ui/basics/query-state'
import { useDialogs } from '@renderer/ui/basics/use-dialogs'
import { RemoteSelect } from '@renderer/ui/form/remote-select'
import { ColumnMapping } from './column-mapping'
import { LIST_PATHS } from './list-paths'
import { AccountTable, ChangeTable, RemarkTable, Totals } from './report-tables'
import { SheetChoice } from './sheet-choice'
import { type ImportChoices, useImport } from './use-import'

interface ImportReviewProps {
  kind: ImportKind
  file: File
  onRestart: () => void
}

function Imported({
  kind,
  report,
  onRestart,
}: Omit<ImportReviewProps, 'file'> & { report: ImportReport }): ReactNode {
  const { t } = useTranslation('imports')
  return (
    <div className="panel">
      <Result
        status="success"
        title={t('done')}
        subTitle={kind === 'users' && report.created > 0 && t('usersNeedPassword')}
        extra={
          <div className="stack import-done">
            <Totals kind={kind} report={report} />
            <AccountTable kind={kind} report={report} />
            <div className="row">
              <LinkButton type="primary" to={LIST_PATHS[kind]}>
                {t(`show.${kind}`)}
              </LinkButton>
              <Button onClick={onRestart}>{t('another')}</Button>
            </div>
          </div>
        }
      />
    </div>
  )
}

/** From the preview of one file to its import. */
export function ImportReview({ kind, file, onRestart }: ImportReviewProps): ReactNode {
  const { t } = useTranslation('imports')
  const [choices, setChoices] = useState<ImportChoices>({})
  const { preview, run, percent } = useImport(kind, file, choices)
  const { confirm } = useDialogs()
  if (run.data?.error_count === 0) return <Imported kind={kind} report={run.data} onRestart={onRestart} />

  function choose(changes: ImportChoices): void {
    setChoices({ ...choices, ...changes })
    run.reset()
  }

  const report = run.data ?? preview.data
  const hasWork = report !== undefined && report.created + report.updated > 0

  async function start(): Promise<void> {
    const content = report?.warnings.join(' ')
    const question = {
      title: t('doubling'),
      content,
      okText: t('startAnyway'),
      cancelText: t('common:cancel'),
    }
    if (!content || (await confirm({ ...question, focusable: { autoFocusButton: 'cancel' } }))) run.mutate()
  }

  // Nothing is wrong with such a file, so it gets a question and no error.
  const asksForWarehouse = report?.needs_warehouse && report.error_count === 1
  return (
    <>
      <div className="panel stack">
        <div className="row">
          {report && !report.error_count && <Totals kind={kind} report={report} />}
          {asksForWarehouse && <Alert type="info" showIcon title={report.errors[0]?.msg} />}
          {report && report.error_count > 0 && !asksForWarehouse && (
            <Alert type="error" showIcon title={t('hasErrors', { count: report.error_count })} />
          )}
          {preview.isPending && <span role="status">{t('reading')}</span>}
          <Button className="push-right" disabled={run.isPending} onClick={onRestart}>
            {t('otherFile')}
          </Button>
          <Button
            type="primary"
            disabled={!hasWork || preview.isFetching}
            loading={run.isPending}
            onClick={() => void start()}
          >
            {t('start')}
          </Button>
        </div>
        {report && <AccountTable kind={kind} report={report} />}
        {report?.warnings.map((warning) => (
          <Alert key={warning} type="warning" showIcon title={t('doubling')} description={warning} />
        ))}
        {run.isPending && <Progress percent={percent} status="active" aria-label={t('progress')} />}
        {run.error && (
          <Alert type="error" showIcon title={errorText(run.error)} description={t('safeToRepeat')} />
        )}
        {report && !report.error_count && !hasWork && (
          <Alert
            type="info"
            showIcon
            title={t(report.account?.rows.left_out ? 'nothingToAdd' : 'nothingToDo')}
          />
        )}
      </div>
      <QueryState query={preview}>
        {(previewed) => {
          const { columns, sheets, errors, notices, notice_count, changes, new_places, needs_decimal_mark } =
            report ?? previewed
          const headings = columns.map(({ heading }) => heading)
          return (
            <div className="import-columns" aria-busy={preview.isFetching}>
              {columns.length > 0 && (
                <Form className="panel" layout="vertical" disabled={run.isPending}>
                  {sheets.length > 1 && (
                    <SheetChoice
                      sheets={sheets}
                      chosen={choices.sheets}
                      // Another sheet has other columns.
                      onChange={(chosen) => choose({ sheets: chosen, fields: undefined })}
                    />
                  )}
                  {kind === 'articles' && (
                    <Form.Item
                      required={report?.needs_warehouse}
                      validateStatus={report?.needs_warehouse ? 'warning' : ''}
                      label={t('warehouse')}
                      htmlFor="import-warehouse"
                      extra={t('warehouseHint')}
                    >
                      <RemoteSelect
                        id="import-warehouse"
                        route="GET warehouses"
                        placeholder={t(report?.needs_warehouse ? 'chooseWarehouse' : 'automatic')}
                        value={choices.warehouseId}
                        onChange={(warehouseId) => choose({ warehouseId })}
                      />
                    </Form.Item>
                  )}
                  {(needs_decimal_mark || choices.decimalMark) && (
                    <Form.Item label={t('decimalMark')}>
                      <Radio.Group
                        value={choices.decimalMark}
                        options={DECIMAL_MARKS.map((value) => ({ value, label: t(`mark.${value}`) }))}
                        onChange={({ target }) => choose({ decimalMark: target.value })}
                      />
                    </Form.Item>
                  )}
                  <ColumnMapping
                    kind={kind}
                    columns={columns}
                    fields={choices.fields}
                    onChange={(fields) => choose({ fields })}
                  />
                </Form>
              )}
              <div className="stack">
                <RemarkTable
                  headings={headings}
                  title={t('errors')}
                  remarks={asksForWarehouse ? [] : errors}
                />
                <RemarkTable
                  title={
                    notice_count > notices.length
                      ? t('noticesOfSome', { shown: notices.length, total: notice_count })
                      : t('notices')
                  }
                  headings={headings}
                  remarks={notices.slice(report?.warnings.length)}
                />
                <ChangeTable
                  kind={kind}
                  changes={changes}
                  newPlaces={new_places}
                  total={(report?.created ?? 0) + (report?.updated ?? 0)}
                />
              </div>
            </div>
          )
        }}
      </QueryState>
    </>
  )
}
