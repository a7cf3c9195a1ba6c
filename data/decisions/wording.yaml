# What Bylaw writes in a record, by language. A new record takes the language of its neighbours' headings.
# Every word here must be in vocabulary.yaml too, so that the record reads back.
en: {status: Status, date: Date, context: Context, options: Alternatives, decision: Decision, consequences: Consequences,
  evidence: Evidence, rules: Rules, supersedes: Supersedes, supersededBy: Superseded by,
  proposed: Proposed, accepted: Accepted, rejected: Rejected, deprecated: Deprecated, superseded: Superseded}
fr: {status: Statut, date: Date, context: Contexte, options: Options envisagées, decision: Décision, consequences: Conséquences,
  evidence: Preuves, rules: Règles, supersedes: Remplace, supersededBy: Remplacé par,
  proposed: Proposé, accepted: Accepté, rejected: Rejeté, deprecated: Déprécié, superseded: Remplacé}
de: {status: Status, date: Datum, context: Kontext, options: Alternativen, decision: Entscheidung, consequences: Konsequenzen,
  evidence: Belege, rules: Regeln, supersedes: Supersedes, supersededBy: Ersetzt durch,
  proposed: Vorgeschlagen, accepted: Akzeptiert, rejected: Abgelehnt, deprecated: Veraltet, superseded: Ersetzt}
es: {status: Estado, date: Fecha, context: Contexto, options: Alternativas, decision: Decisión, consequences: Consecuencias,
  evidence: Evidencia, rules: Reglas, supersedes: Reemplaza, supersededBy: Reemplazado por,
  proposed: Propuesto, accepted: Aceptado, rejected: Rechazado, deprecated: Obsoleto, superseded: Reemplazado}
pt: {status: Status, date: Data, context: Contexto, options: Alternativas, decision: Decisão, consequences: Consequências,
  evidence: Evidências, rules: Regras, supersedes: Substitui, supersededBy: Substituído por,
  proposed: Proposto, accepted: Aceito, rejected: Rejeitado, deprecated: Obsoleto, superseded: Substituído}
ja: {status: ステータス, date: 日付, context: 背景, options: 選択肢, decision: 決定, consequences: 結果,
  evidence: 根拠, rules: ルール, supersedes: Supersedes, supersededBy: Superseded by,
  proposed: 提案中, accepted: 承認済み, rejected: 却下, deprecated: 非推奨, superseded: 置き換え済み}
